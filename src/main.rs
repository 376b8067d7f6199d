fn main() -> std::process::ExitCode {
    twilight_companion::run()
}
