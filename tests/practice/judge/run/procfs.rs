//! What Linux's `/proc` tells of a process group while it runs. Elsewhere it tells nothing.

use super::sys::{getpagesize, getpgid, Usage};
use crate::judge::files::read_text;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// What a program is doing. Of its threads' activities, the last in this list counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Activity {
    /// It waits for a child, a lock or the like.
    Blocked,
    /// It waits for the other end of a pipe; or the system does not say for what.
    OnAPipe,
    Asleep,
    /// It runs, or would if the machine had time for it.
    Ready,
}

impl Activity {
    pub const ALL: [Activity; 4] = [
        Activity::Blocked,
        Activity::OnAPipe,
        Activity::Asleep,
        Activity::Ready,
    ];
}

pub fn members_of(group: i32) -> Vec<i32> {
    let mut members = Vec::new();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        match entry.file_name().to_string_lossy().parse() {
            Ok(pid) if getpgid(pid) == group => members.push(pid),
            _ => {}
        }
    }
    members
}

/// Their CPU time so far, and their memory now.
pub fn usage_of(members: &[i32], memory_limit: u64) -> Usage {
    let mut total = Usage::default();
    for &pid in members {
        let usage = usage_of_process(pid).unwrap_or_default();
        total.cpu += usage.cpu;
        total.memory += usage.memory;
    }
    // Pages that a fork left shared must count once, but that figure is slow to get.
    if total.memory > memory_limit && members.len() > 1 {
        total.memory = members.iter().copied().filter_map(share_of_memory).sum();
    }
    total
}

pub fn activity_of(members: &[i32]) -> Activity {
    let mut activities = Vec::new();
    for pid in members {
        let threads = fs::read_dir(format!("/proc/{pid}/task"));
        for thread in threads.into_iter().flatten().flatten() {
            activities.extend(activity_of_thread(&thread.path()));
        }
    }
    activities.into_iter().max().unwrap_or(Activity::OnAPipe)
}

fn activity_of_thread(folder: &Path) -> Option<Activity> {
    match status_of(folder)?.chars().next()? {
        'R' | 'D' => return Some(Activity::Ready),
        'Z' => return None,
        _ => {}
    }
    // The kernel's function in which it waits, or 0.
    let place = fs::read_to_string(folder.join("wchan")).unwrap_or("0".into());
    if place.contains("nanosleep") {
        Some(Activity::Asleep)
    } else if place.contains("pipe") || place == "0" {
        Some(Activity::OnAPipe)
    } else {
        Some(Activity::Blocked)
    }
}

/// The fields of `stat` from the third on. The second is a name, which may hold anything.
fn status_of(folder: &Path) -> Option<String> {
    let stat = read_text(&folder.join("stat")).ok()?;
    Some(stat.rsplit_once(") ")?.1.to_string())
}

fn usage_of_process(pid: i32) -> Option<Usage> {
    let status = status_of(format!("/proc/{pid}").as_ref())?;
    let fields: Vec<&str> = status.split(' ').collect();
    // As proc(5) numbers them.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let hundredths = field(14)? + field(15)? + field(16)? + field(17)?;
    Some(Usage {
        cpu: Duration::from_millis(hundredths * 10),
        memory: field(24)? * getpagesize() as u64,
    })
}

fn share_of_memory(pid: i32) -> Option<u64> {
    let summary = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let kib = summary.split_once("Pss:")?.1.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? * 1024)
}
