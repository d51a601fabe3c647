//! Tells a program that uses stdin where files are wanted, or the reverse, how to mend that.

use super::has_hung;
use crate::judge::build::{pitfalls, Language};
use crate::judge::data::channels::Io;
use crate::judge::files::Result;
use crate::judge::grade::verdict::{Judge, Trial};

/// When only one channel is allowed and the program counts on the other: how to mend it.
pub fn wrong_channel(judge: &Judge, trial: &Trial) -> Result<Option<String>> {
    let input = &judge.channels.input_file;
    let output = &judge.channels.output_file;
    let lacks_its_file = judge.channels.io == Io::File && !trial.made_output_file;
    if lacks_its_file && pitfalls::has_guarded_freopen(judge.submission)? {
        return Ok(Some(format!(
            "ONLINE_JUDGE is defined here, which leaves the program's freopen out.\n\
             This judge needs {input} and {output} to be opened: remove the #if around it."
        )));
    }
    let wrote_elsewhere = match judge.channels.io {
        Io::Both => return Ok(None),
        Io::Stdin => trial.made_output_file,
        Io::File => !trial.made_output_file && !trial.run.stdout.is_empty(),
    };
    // A program that finds no input may die before it shows where it would write.
    let with_both = Judge {
        channels: &judge.channels.with(Io::Both),
        ..*judge
    };
    if !wrote_elsewhere && (has_hung(judge, trial) || !passes_by_another_way(&with_both, trial)?) {
        return Ok(None);
    }
    if judge.channels.io == Io::Stdin {
        return Ok(Some(format!(
            "This judge offers no files. Read stdin and print to stdout:\n\
             remove the code that opens {input} and {output}, such as freopen."
        )));
    }
    let example = match judge.submission.language {
        Language::C | Language::Cpp => {
            format!("\nfreopen(\"{input}\", \"r\", stdin); freopen(\"{output}\", \"w\", stdout);")
        }
        Language::Python => {
            format!("\nsys.stdin = open(\"{input}\"); sys.stdout = open(\"{output}\", \"w\")")
        }
        Language::Java => format!(
            "\nSystem.setIn(new FileInputStream(\"{input}\")); \
             System.setOut(new PrintStream(\"{output}\"));"
        ),
        Language::Rust => {
            format!("\nfs::read_to_string(\"{input}\") and fs::write(\"{output}\", answer)")
        }
        Language::Executable => String::new(),
    };
    Ok(Some(format!(
        "This judge uses files, not stdin and stdout. Read {input} and write {output}.{example}"
    )))
}

/// A run that was only just over a limit may pass by luck, which proves nothing.
fn passes_by_another_way(with_both: &Judge, trial: &Trial) -> Result<bool> {
    let again = with_both.try_on(trial.case.clone())?;
    let was_close =
        trial.run.ending.exceeded.is_some() && again.run.ending.usage.cpu > trial.limits.cpu / 2;
    // In stress, an empty answer may have passed already.
    let is_no_better = trial.passed() && again.answer == trial.answer;
    Ok(again.passed() && !was_close && !is_no_better)
}
