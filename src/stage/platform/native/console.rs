//! Windows gives a program that is started by a double click a console of its own. A window needs
//! none, so it is let go. A console that a user has typed in is shared with their shell, and stays.

use std::any::Any;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

use crate::stage::context::Result;

/// Runs `window`. With no console left to print it in, an error or a panic is shown in a box.
pub fn without_own_console(title: &str, window: impl FnOnce() -> Result) -> Result {
    if !has_own_console() {
        return window();
    }
    // SAFETY: these take no memory of ours. The closed handles are forgotten, as their numbers may
    // be given to files.
    unsafe {
        FreeConsole();
        SetStdHandle(STD_OUTPUT_HANDLE, null_mut());
        SetStdHandle(STD_ERROR_HANDLE, null_mut());
    }
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(outcome) => outcome.inspect_err(|error| alert(title, &error.to_string())),
        Err(panic) => {
            alert(
                title,
                &format!("The sketch has stopped: {}", cause_of(&*panic)),
            );
            panic::resume_unwind(panic)
        }
    }
}

fn cause_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let plain = panic.downcast_ref::<&str>().copied();
    formatted.or(plain).unwrap_or("it gave no reason")
}

fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    let sharers = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    sharers == 1 && io::stdout().is_terminal() && io::stderr().is_terminal()
}

fn alert(title: &str, message: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let title = wide(title);
    let message = wide(message);
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
