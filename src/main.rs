fn main() -> std::process::ExitCode {
    sketchbook::commands::run()
}
