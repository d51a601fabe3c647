//! Tells a program that uses stdin where files are wanted, or the reverse, how to mend that.

use crate::judge::build::Language;
use crate::judge::verdict::{Judge, Trial};
use crate::judge::workplace::Io;
use crate::judge::Result;

/// When only one channel is allowed and the program counts on the other: how to mend it.
pub fn wrong_channel(judge: &Judge, trial: &Trial) -> Result<Option<String>> {
    let problem = judge.problem;
    let wrote_elsewhere = match judge.io {
        Io::Both => return Ok(None),
        Io::Stdin => trial.made_answer_file,
        Io::File => !trial.made_answer_file && !trial.run.stdout.is_empty(),
    };
    // A program that finds no input may die before it shows where it would write.
    let with_both = Judge {
        io: Io::Both,
        ..*judge
    };
    if !wrote_elsewhere && !passes_by_another_way(&with_both, trial)? {
        return Ok(None);
    }
    if judge.io == Io::Stdin {
        return Ok(Some(format!(
            "This judge offers no files. Read stdin and print to stdout:\n\
             remove the code that opens {problem}.in and {problem}.out, such as freopen."
        )));
    }
    let example = match judge.submission.language {
        Language::C | Language::Cpp => format!(
            "\nfreopen(\"{problem}.in\", \"r\", stdin); freopen(\"{problem}.out\", \"w\", stdout);"
        ),
        Language::Python => format!(
            "\nsys.stdin = open(\"{problem}.in\"); sys.stdout = open(\"{problem}.out\", \"w\")"
        ),
        Language::Java => format!(
            "\nSystem.setIn(new FileInputStream(\"{problem}.in\")); \
             System.setOut(new PrintStream(\"{problem}.out\"));"
        ),
        Language::Rust => format!(
            "\nfs::read_to_string(\"{problem}.in\") and fs::write(\"{problem}.out\", answer)"
        ),
        Language::Executable => String::new(),
    };
    Ok(Some(format!(
        "This judge uses files, not stdin and stdout. Read {problem}.in and write {problem}.out.{example}"
    )))
}

/// A run that was only just over a limit may pass by luck, which proves nothing.
fn passes_by_another_way(with_both: &Judge, trial: &Trial) -> Result<bool> {
    let again = with_both.try_on(trial.test.clone())?;
    let was_close = trial.run.exceeded.is_some() && again.run.usage.cpu > trial.limits.cpu / 2;
    Ok(again.passed() && !was_close)
}
