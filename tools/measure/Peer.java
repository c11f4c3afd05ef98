import processing.core.PApplet;

/** A minimal Processing sketch: nine circles, drawn once, and again when a key moves one. */
public class Peer extends PApplet {
    int moved = 0;

    public void settings() {
        size(900, 100);
    }

    public void setup() {
        noLoop();
    }

    public void draw() {
        background(250, 245, 233);
        fill(11, 140, 99);
        for (int index = 0; index < 9; index++) {
            circle(50 + 100 * index, 50, index == 3 && moved % 2 == 1 ? 20 : 70);
        }
    }

    public void keyPressed() {
        moved++;
        redraw();
    }

    public static void main(String[] arguments) {
        PApplet.main(Peer.class);
    }
}
