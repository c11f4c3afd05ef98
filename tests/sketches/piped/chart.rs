//! A table that is dropped on the chart, and then shared.

use super::rig::{Computer, Link, SITE};
use crate::support::{SAME_STATE, Sketch, assert_alike, difference};

const CHART: Sketch = Sketch::Gallery("chart");
const MARKS: &str = "Week 3;;\nteam;points;remark\nOwls;1,250;Wilf was away\nFoxes;-2;\n";

#[test]
#[ignore = "needs a graphics driver"]
fn a_dropped_table_is_charted_and_its_link_has_only_what_is_drawn() {
    let computer = Computer::new();
    let mut window = computer.open(CHART, &format!("--size 640x360 {SITE}"));
    let lemonade = window.saved_picture();
    window.drop_file(&computer.save("marks.csv", MARKS));
    let marks = window.saved_picture();
    assert!(difference(&lemonade, &marks) > 0.05);

    window.drop_file(&computer.save("bad.csv", "team,points\nOwls,many\n"));
    assert!(
        window.status.contains("bad.csv, line 2"),
        "{}",
        window.status
    );
    assert_alike(&window.saved_picture(), &marks, 0.0);

    let link = Link::shared_by(&mut window);
    for private in ["Wilf", "remark", "Week 3", "marks"] {
        assert!(!link.readable.contains(private), "{}", link.readable);
    }
    let options = format!("{} --size 640x360", link.options);
    assert_alike(&link.computer.exported(CHART, &options), &marks, SAME_STATE);
}
