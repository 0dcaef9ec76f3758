//! A Job Object. No member can leave it, and all are killed when its handle closes, even if this
//! process is itself killed.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    self as jobs, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use crate::process::run::Allowance;

/// The watcher stops a child sooner. The job's limits hold while the watcher is held up.
const SPARE_TIME: Duration = Duration::from_secs(2);

/// A job limits memory that is committed, which a large array is even if it is never touched.
const SPARE_MEMORY: u64 = 4 << 30;

/// Until its members are gone, their folder cannot be removed.
const TIME_TO_DIE: Duration = Duration::from_secs(2);

const NANOSECONDS_IN_A_TICK: u64 = 100;

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

pub(super) struct Job(OwnedHandle);

impl Job {
    pub(super) fn new(allowance: Allowance) -> io::Result<Self> {
        // SAFETY: both pointers may be null, and the new handle is nobody else's.
        let job = Self(unsafe { owned(jobs::CreateJobObjectW(null(), null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | jobs::JOB_OBJECT_LIMIT_JOB_TIME
            | jobs::JOB_OBJECT_LIMIT_JOB_MEMORY;
        let time = allowance.cpu.saturating_add(SPARE_TIME).as_nanos();
        limits.BasicLimitInformation.PerJobUserTimeLimit =
            i64::try_from(time / u128::from(NANOSECONDS_IN_A_TICK)).unwrap_or(i64::MAX);
        limits.JobMemoryLimit =
            usize::try_from(allowance.memory.saturating_add(SPARE_MEMORY)).unwrap_or(usize::MAX);
        // SAFETY: the pointer is to a structure of this class and size.
        succeeded(unsafe {
            jobs::SetInformationJobObject(
                job.0.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(job)
    }

    pub(super) fn adopt(&self, process: &impl AsRawHandle) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe {
            jobs::AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    /// User and system time of all members, with those that have ended.
    pub(super) fn cpu(&self) -> Duration {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the structure of this class.
        unsafe { self.query(jobs::JobObjectBasicAccountingInformation, &mut account) };
        duration_of(account.TotalUserTime + account.TotalKernelTime)
    }

    /// The ids of those that are alive.
    pub(super) fn members(&self) -> Vec<usize> {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; _] };
        // SAFETY: that is the structure of this class.
        unsafe { self.query(jobs::JobObjectBasicProcessIdList, &mut members) };
        members.ids.into_iter().take(members.listed as usize).collect()
    }

    /// The sum of the peaks of `members`.
    pub(super) fn resident_memory(&self, members: &[usize]) -> u64 {
        let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;
        // SAFETY: it takes no pointer, and the new handle is nobody else's.
        let open = |&id: &usize| unsafe { owned(OpenProcess(access, 0, id as u32)) }.ok();
        // A member may have ended, and its id gone to a stranger.
        let is_member = |process: &OwnedHandle| {
            let mut answer = 0;
            // SAFETY: both handles are open, and the pointer is valid for writes.
            unsafe {
                jobs::IsProcessInJob(process.as_raw_handle(), self.0.as_raw_handle(), &mut answer)
            };
            answer != 0
        };
        members.iter().filter_map(open).filter(is_member).map(|it| peak_memory(&it)).sum()
    }

    /// Kills every member, and waits until they are gone.
    pub(super) fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.0.as_raw_handle(), 1) };
        let began = Instant::now();
        while !self.members().is_empty() && began.elapsed() < TIME_TO_DIE {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// `answer` must be the structure of `class`. It stays as it is if the call fails.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the pointer is valid for `size` bytes, and the last one may be null.
        unsafe {
            jobs::QueryInformationJobObject(job, class, (&raw mut *answer).cast(), size, null_mut())
        };
    }
}

/// The most bytes that `process` has had resident.
pub(super) fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is valid for `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

pub(super) fn duration_of(ticks: i64) -> Duration {
    Duration::from_nanos(u64::try_from(ticks).unwrap_or(0).saturating_mul(NANOSECONDS_IN_A_TICK))
}

/// `handle` must be null, or open and nobody else's.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded(i32::from(!handle.is_null()))?;
    // SAFETY: the caller says so.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
