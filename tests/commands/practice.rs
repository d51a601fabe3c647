//! `make practice`: judges a solution on a problem's cases.

use super::{guest, settings};
use crate::judge::cases::{self, Case};
use crate::judge::compare::Likeness;
use crate::judge::report::{counted, paint, say};
use crate::judge::verdict::Judge;
use crate::judge::{explain, Result};
use crate::problems::knowledge;
use std::collections::BTreeSet;

/// After this many, a failure is explained only if its verdict is new.
const EXPLAINED: usize = 3;

pub fn practice() -> Result<bool> {
    let problem = settings::problem()?;
    let set = settings::set();
    let cases = chosen_cases(&problem, set.as_deref())?;
    guest::with_judge(&problem, |judge| judge_all(judge, &cases, set.as_deref()))
}

fn chosen_cases(problem: &str, set: Option<&str>) -> Result<Vec<Case>> {
    let folder = guest::folder(problem, set);
    if let (Some(set), false) = (set, folder.is_dir()) {
        let sets = cases::subfolders(&cases::folder_of(problem))?.join(", ");
        let sets = if sets.is_empty() {
            "it has none".into()
        } else {
            format!("it has: {sets}")
        };
        return Err(format!("{problem} has no set {set:?}; {sets}"));
    }
    let all = cases::in_folder(&folder)?;
    let Some(wanted) = settings::path("CASE") else {
        let none = || {
            format!(
                "{} has no cases: add NAME.in and NAME.out",
                folder.display()
            )
        };
        return Some(all).filter(|all| !all.is_empty()).ok_or_else(none);
    };
    // A name, with or without `.in`; or the path of an input anywhere, as stress saves one.
    let mut with_extension = wanted.clone().into_os_string();
    with_extension.push(".in");
    let paths = [
        folder.join(&with_extension),
        folder.join(&wanted),
        wanted.clone(),
    ];
    let listed = |path: &_| all.iter().any(|case| &case.input == path);
    match paths
        .iter()
        .filter(|path| path.is_file() || listed(*path))
        .find_map(|p| Case::of(p))
    {
        Some(case) => Ok(vec![case]),
        None => {
            let names = all.iter().map(Case::name).collect::<Vec<_>>().join(", ");
            Err(format!(
                "{} has no case {wanted:?}; it has: {names}",
                folder.display()
            ))
        }
    }
}

fn judge_all(judge: &Judge, cases: &[Case], set: Option<&str>) -> Result<bool> {
    let width = cases
        .iter()
        .map(|case| case.name().chars().count())
        .max()
        .unwrap_or(0);
    let (mut failed, mut explained, mut blemishes) = (Vec::new(), Vec::new(), BTreeSet::new());
    let (mut sample_failed, mut unexplained) = (false, None);
    for case in cases {
        let name = case.name();
        let (input, expected) = match case.load_pair() {
            Ok(pair) => pair,
            Err(fault) => {
                say(format!("{} {fault}", paint("error:", false)));
                failed.push(format!("{name} (error)"));
                continue;
            }
        };
        let trial = judge.try_on(input, expected)?;
        say(explain::line(judge, &format!("{name:<width$}"), &trial));
        if trial.passed() {
            if let Likeness::Blemished(found) = trial.likeness {
                blemishes.extend(found);
            }
            continue;
        }
        sample_failed |= case.is_sample();
        failed.push(format!("{name} ({})", trial.verdict.code()));
        if explained.len() < EXPLAINED || !explained.contains(&trial.verdict) {
            explained.push(trial.verdict);
            say(explain::failure(
                judge,
                &trial,
                knowledge(judge.problem).diagnose,
            )?);
        } else {
            unexplained.get_or_insert(name);
        }
    }

    if !explained.is_empty() {
        guest::show_warnings(judge);
    }
    let tally = format!(
        "{} of {} passed",
        cases.len() - failed.len(),
        counted(cases.len(), "case")
    );
    let names = if failed.is_empty() {
        "".into()
    } else {
        format!("; failed: {}", failed.join(", "))
    };
    say(paint(&tally, failed.is_empty()) + &names);
    if let Some(name) = unexplained {
        say(format!(
            "To have another failure explained, name it: CASE={name}"
        ));
    }
    explain::warn_of(blemishes);
    if sample_failed {
        guest::suggest_set(judge, set)?;
    }
    Ok(failed.is_empty())
}
