//! `make practice`: judges a submission on a problem's cases.

use super::submission::{self, Submission};
use super::summary::Summary;
use super::table::Table;
use crate::judge::build::{Language, Program};
use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::files::Result;
use crate::judge::report::{listed, to_stdout};
use crate::settings::Settings;

pub fn practice(settings: &Settings) -> Result<bool> {
    let sets = Sets::of(&settings.problem)?;
    let cases = chosen_cases(settings, &sets)?;
    // A source that is missing or of no known language is a mistake in the command: no result.
    Language::of(&submission::source(settings)?)?;
    let in_other_sets = match settings.case {
        Some(_) => 0,
        None => sets.not_among(&cases).len(),
    };
    let mut summary = Summary::new(&cases, in_other_sets);

    // Whatever happens from here on, the last line on stdout is the result.
    let outcome = match submission::compile(settings) {
        Ok(Some(program)) => judge_all(settings, program, &sets, &cases, &mut summary),
        Ok(None) => {
            summary.print_early_end("CE, it does not compile");
            return Ok(false);
        }
        Err(error) => Err(error),
    };
    match outcome {
        Ok(()) => summary.print(),
        Err(_) => summary.print_early_end("no result, the run was cut short"),
    }
    outcome.map(|()| !summary.has_failures())
}

fn judge_all(
    settings: &Settings,
    program: Program,
    sets: &Sets,
    cases: &[Case],
    summary: &mut Summary,
) -> Result<()> {
    let submission = Submission::new(program, settings)?;
    submission.print_heading(settings);
    let judge = submission.judge(settings);
    let mut table = Table::new(judge, settings, cases);
    for case in cases {
        summary.add(table.try_case(case, &|contents| judge.try_on(contents))?);
        if settings.stop == Some(true) && summary.has_failures() {
            break;
        }
    }

    table.finish()?;
    summary.doubts = table.warnings.doubts.pointer();
    if settings.case.is_none() {
        for note in left_out(settings, sets, cases) {
            to_stdout(note);
        }
    }
    if table.sample_failed && settings.set.as_deref() != Some(".") {
        submission::suggest_set(&judge, sets, settings.set.as_deref())?;
    }
    Ok(())
}

fn left_out(settings: &Settings, sets: &Sets, chosen: &[Case]) -> Vec<String> {
    let mut notes = sets.notes_on_the_package(settings.has_own_file);
    notes.extend(sets.note_on_other_sets(chosen));
    notes.extend(sets.note_on_odd_files());
    notes
}

fn chosen_cases(settings: &Settings, sets: &Sets) -> Result<Vec<Case>> {
    let set = settings.set.as_deref();
    let folder = sets.folder(set);
    let all = sets.cases(set)?;
    if let Some(wanted) = &settings.case {
        let Some(case) = sets.find_case(wanted, set)? else {
            let names: Vec<String> = all.into_iter().map(|case| case.name).collect();
            let folder = folder.display();
            return Err(format!(
                "{folder} has no case {wanted:?}; it has: {}",
                listed(&names)
            ));
        };
        return Ok(vec![case]);
    }
    if all.is_empty() {
        let files = match settings.interactor {
            Some(_) => "NAME.in",
            None => "NAME.in and NAME.out",
        };
        let mut lines = vec![format!("{} has no cases: add {files}", folder.display())];
        lines.extend(left_out(settings, sets, &all));
        return Err(lines.join("\n"));
    }
    Ok(all)
}
