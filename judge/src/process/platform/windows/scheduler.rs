//! Tells a process that sleeps from one that waits for a core. Only the system's list of all
//! processes has that. Under Wine it is also the only place that has another process's CPU time.

use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION as ProcessEntry, SYSTEM_THREAD_INFORMATION as ThreadEntry,
};

use super::job::duration_of;

/// Ready, running, on standby, in transition, and ready but not yet queued.
const RUNNABLE_STATES: [u32; 5] = [1, 2, 3, 6, 7];

/// Where the user and the kernel time lie among the bytes that the SDK calls reserved.
const OFFSETS_OF_TIMES: [usize; 2] = [32, 40];

const SIZES_OF_THE_LIST: [usize; 4] = [1 << 19, 1 << 21, 1 << 23, 1 << 25];

#[derive(Default)]
pub(super) struct Seen {
    pub(super) cpu: Duration,
    pub(super) is_runnable: bool,
}

/// The sum over the processes with these `ids`.
pub(super) fn look_at(ids: &[usize]) -> Seen {
    let (list, mut seen, mut at) = (process_list(), Seen::default(), 0);
    // SAFETY: both kinds of entry hold only numbers and raw pointers.
    while let Some(process) = unsafe { entry::<ProcessEntry>(&list, at) } {
        if ids.contains(&process.UniqueProcessId.addr()) {
            let times =
                OFFSETS_OF_TIMES.iter().filter_map(|&at| process.Reserved1[at..].first_chunk());
            seen.cpu += duration_of(times.map(|&bytes| i64::from_le_bytes(bytes)).sum());
            seen.is_runnable |= (0..process.NumberOfThreads as usize)
                .map(|thread| at + size_of::<ProcessEntry>() + thread * size_of::<ThreadEntry>())
                // SAFETY: as above.
                .filter_map(|at| unsafe { entry::<ThreadEntry>(&list, at) })
                .any(|thread| RUNNABLE_STATES.contains(&thread.ThreadState));
        }
        if process.NextEntryOffset == 0 {
            break;
        }
        at += process.NextEntryOffset as usize;
    }
    seen
}

/// In words, because the system wants the buffer aligned. Empty if it cannot be had.
fn process_list() -> Vec<u64> {
    for size in SIZES_OF_THE_LIST {
        let (mut list, mut used) = (vec![0_u64; size / size_of::<u64>()], 0);
        let buffer = list.as_mut_ptr().cast();
        // SAFETY: the buffer is valid for `size` bytes.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, buffer, size as u32, &mut used)
        } {
            STATUS_INFO_LENGTH_MISMATCH => {}
            0.. => return list,
            _ => break,
        }
    }
    Vec::new()
}

/// What lies `at` bytes into `list`. Any bytes must make a valid `T`.
unsafe fn entry<T>(list: &[u64], at: usize) -> Option<T> {
    let fits = at.checked_add(size_of::<T>())? <= size_of_val(list);
    // SAFETY: all of it is inside the list.
    fits.then(|| unsafe { list.as_ptr().byte_add(at).cast::<T>().read_unaligned() })
}
