# A menu. The logic is in tests/commands/, a file for each target.

define HELP
make run P=clocks        Print the answer to one input
                         IN=file or - (default: the first sample)  SRC=  FLAGS=
make test                Run the tests; P=clocks narrows them to one problem
make practice P=clocks   Judge a solution on the problem's cases
                         SRC=mine.cpp  SET=  CASE=  IO=stdin|file  TL=seconds
                         ML=MB  STRICT=1  FLAGS=
make stress P=clocks     Try a solution against the brute force, and shrink a failure
                         COUNT=  SEED=, and those of practice but CASE
make new P=name          Add a problem
make prove               Check Slide Unlock on all 40,999,516 sets of segments
make portable            Compile the solutions with rustc 1.63: RUSTC_OLD=path
make bench               Measure the solutions; P=clocks narrows it to one problem
endef

COMMANDS := run test practice stress new prove portable bench
SETTINGS := P IN SRC SET CASE IO TL ML STRICT FLAGS COUNT SEED RUSTC_OLD
TOOL := target/practice

# Settings count only on the command line, so that a stray SEED in the environment does
# not. They travel unexpanded in the environment, so that no character needs quoting.
GIVEN := $(foreach v,$(.VARIABLES),$(if $(findstring command line,$(origin $v)),$v))
$(foreach v,$(filter $(SETTINGS),$(GIVEN)),$(eval export JUDGE_$v := $$(value $v)))
$(foreach v,$(filter-out $(SETTINGS) CARGO% RUST% NO_% PATH,$(GIVEN)),\
  $(warning $v is not a setting; `make help` lists them))
unexport $(SETTINGS)
MAKEOVERRIDES :=

.PHONY: help $(COMMANDS)

help:
	@:$(info $(HELP))

$(COMMANDS): $(TOOL)
	@exec $(TOOL) $@

# Bare rustc, so that practice needs no crates; renamed, so that no one runs half a file.
$(TOOL): tests/practice.rs $(wildcard $(addsuffix /*.rs,tests/commands tests/judge tests/problems tests/problems/*))
	@command -v rustc >/dev/null || { echo 'rustc is needed: see https://rustup.rs' >&2; exit 1; }
	@rustc -V | awk '{ split($$2, v, "."); exit v[2] < 85 }' || \
	  { echo "the make targets need Rust 1.85 or later, not $$(rustc -V)" >&2; exit 1; }
	@[ ! -t 2 ] || echo 'building $@, which takes a few seconds' >&2
	@mkdir -p target && rustc --edition 2021 -C opt-level=2 $< -o $@-$$$$ && mv -f $@-$$$$ $@
