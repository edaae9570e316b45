//! Makes sure that nothing a child starts outlives it.

use std::io;
use std::process::{Child, Command, Stdio};

/// A child and its descendants, all killed when this is dropped.
pub struct Family {
    pub child: Child,
    /// Leads the child's process group, and kills that group when its input closes. That also
    /// happens if this program is itself killed.
    #[cfg(unix)]
    watchdog: Child,
}

#[cfg(unix)]
impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut watchdog = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        // Under qemu, `spawn` can return before the child has made its group.
        #[cfg(target_os = "linux")]
        {
            let leader = Some(rustix::process::Pid::from_child(&watchdog));
            _ = rustix::process::setpgid(leader, leader);
        }
        match command.process_group(watchdog.id().cast_signed()).spawn() {
            Ok(child) => Ok(Self { child, watchdog }),
            // `wait` closes the input first.
            Err(error) => watchdog.wait().and(Err(error)),
        }
    }

    fn kill_descendants(&mut self) {
        _ = self.watchdog.wait();
    }
}

#[cfg(not(unix))]
impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|child| Self { child })
    }

    fn kill_descendants(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/T", "/F", "/PID", &self.child.id().to_string()]);
            _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_descendants();
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A daemon leaves its process group. On Linux, while this lives, such orphans become this
/// program's children, and dropping it kills them. No [`Family`] may be left by then.
pub struct Orphanage {
    /// Children from before an `exec`, such as the reader in `samebits matrix > >(tee log)`.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

#[cfg(not(target_os = "linux"))]
impl Orphanage {
    pub fn open() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::Orphanage;

    impl Orphanage {
        pub fn open() -> Self {
            // Where this is refused, the process groups still hold.
            _ = process::set_child_subreaper(Some(process::getpid()));
            Self { inherited: children().collect() }
        }
    }

    impl Drop for Orphanage {
        fn drop(&mut self) {
            let is_orphan = |pid: &Pid| !self.inherited.contains(pid);
            let end = |&pid: &Pid| {
                process::kill_process(pid, Signal::KILL).is_ok()
                    && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
            };
            // Each generation that ends hands over the next.
            while children().filter(is_orphan).filter(end).count() > 0 {}
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let own = std::process::id().to_string();
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // "pid (name) state parent ...", where the name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own).then_some(pid)
        })
    }
}
