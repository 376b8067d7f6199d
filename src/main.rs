#![cfg_attr(windows, windows_subsystem = "windows")]

/// glibc's allocator gives each frame's meshes back to the system, and faulting them in again takes
/// several times as long as drawing them.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // A windowed program has no console, so its commands borrow that of the shell which started it.
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT_PROCESS: u32 = u32::MAX;
        AttachConsole(PARENT_PROCESS);
    }
    twilight_companion::run()
}
