//! The make targets.

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Target {
    Run,
    Test,
    TestAll,
    #[default]
    Practice,
    Stress,
    Answers,
    Receive,
    New,
    Prove,
    Portable,
    Bench,
}

impl Target {
    pub fn named(name: &str) -> Option<Target> {
        match name {
            "run" => Some(Target::Run),
            "test" => Some(Target::Test),
            "test-all" => Some(Target::TestAll),
            "practice" => Some(Target::Practice),
            "stress" => Some(Target::Stress),
            "answers" => Some(Target::Answers),
            "receive" => Some(Target::Receive),
            "new" => Some(Target::New),
            "prove" => Some(Target::Prove),
            "portable" => Some(Target::Portable),
            "bench" => Some(Target::Bench),
            _ => None,
        }
    }

    pub fn is_a_test(self) -> bool {
        matches!(self, Target::Test | Target::TestAll)
    }
}
