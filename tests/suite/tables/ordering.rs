//! The order in which cases run.

use crate::judge::data::cases;
use std::path::Path;

#[test]
fn samples_come_first_and_numbers_count_as_numbers() {
    for names in [
        "sample-2 sample-10 a.b case-9 case-10",
        "Sample1 big/sample/2 big/1",
        "1 2 10 99999999999999999999 a",
        "g2/9 g2/10 g10/1",
    ] {
        let folder = Path::new("problem");
        let mut files = Vec::new();
        for name in names.split(' ').rev() {
            files.extend(["in", "out"].map(|side| folder.join(format!("{name}.{side}"))));
        }
        let found = cases::group(folder, files)
            .into_iter()
            .map(|case| case.name);
        assert_eq!(Vec::from_iter(found).join(" "), names);
    }
}
