# A menu. The logic is in tests/practice/commands/, a file for each target.

define HELP
make new P=name          Add a Rust solution; IO=file, TL=, EPS= and the like are stored
                         SRC=my_clocks.rs starts your own attempt at P=clocks instead
make practice P=clocks   Judge a solution on the problem's cases
                         SRC=mine.cpp  SET=  CASE=  STOP=1  DEBUG=1  IO=stdin|file
                         TL=seconds  ML=MB  OL=MB  STRICT=1  COMPARE=tokens|nocase
                         EPS=1e-6  CHECKER=file  INTERACTOR=file  PROTOCOL=kattis
make run P=clocks        Print the answer to one input
                         IN=file or - (default: the first sample)  SRC=  IO=  DEBUG=1
make stress P=clocks     Try a solution against a brute force, and shrink a failure
                         COUNT=  SEED=  BRUTE=file  GEN=file, and those of practice
make test                Judge every solution, then run cargo's tests; P=clocks for one
make receive             Take a problem or a contest from Competitive Companion
                         P=name  PORT=10043
make answers P=name      Write the missing answers with SRC=reference.cpp

With no P or SRC, practice, run and stress take the file in src/bin/ that was saved last.
FLAGS=, CFLAGS=, CXXFLAGS=, RUSTC=, CC=, CXX= and PYTHON= say how SRC is built. A
problem remembers its settings in testdata/<problem>/settings.txt, and
testdata/settings.txt holds defaults for all. See docs/settings.md.

For maintainers:
make test-all            make test, the exhaustive checks, and the judge's own tests
make prove               Check Slide Unlock on all 40,999,516 sets of segments
make portable            Compile the solutions with rustc 1.63: RUSTC_OLD=path
make bench               Measure the solutions; P=clocks narrows it to one problem
endef

COMMANDS := run test test-all practice receive answers new prove portable bench
SETTINGS := P IN SRC SET CASE STOP DEBUG IO INFILE OUTFILE TL ML OL STRICT COMPARE EPS \
            CHECKER INTERACTOR PROTOCOL FLAGS CFLAGS CXXFLAGS RUSTC CC CXX PYTHON \
            COUNT SEED BRUTE GEN PORT RUSTC_OLD
TOOL := target/practice

# Settings count only on the command line, so that a stray SEED in the environment does
# not. They travel unexpanded in the environment, so that no character needs quoting.
unexport $(SETTINGS) $(addprefix JUDGE_,$(SETTINGS))
ifeq ($(origin RUSTC),environment)
export RUSTC # that one is cargo's
endif
GIVEN := $(foreach v,$(.VARIABLES),$(if $(findstring command line,$(origin $v)),$v))
$(foreach v,$(filter $(SETTINGS),$(GIVEN)),$(eval export JUDGE_$v := $$(value $v)))
$(foreach v,$(filter-out $(SETTINGS) CARGO% RUST% NO_% PATH TMPDIR,$(GIVEN)),\
  $(warning $v is not a setting; `make help` lists them))
MAKEOVERRIDES :=
MAKEFLAGS += --no-builtin-rules

.PHONY: help stress $(COMMANDS)

help:
	@:$(info $(HELP))

$(COMMANDS): $(TOOL)
	@exec $< $@

# A problem's module runs within the tool, so only stress with one waits for an optimised tool.
stress: $(TOOL)
	@$< stress-uses-a-module || exec $< $@; \
	  MAKEFLAGS= $(MAKE_COMMAND) -s $<-optimised && exec $<-optimised $@

$(TOOL): OPTIMISE := 0
$(TOOL)-optimised: OPTIMISE := 2

SOURCES := $(foreach d,* */* */*/*,tests/practice/$d.rs tests/problems/$d.rs) tests/problems/*/*.in

# A file that was moved into place keeps its old date, so its time of change counts too.
changed_since = $(shell find -H tests/practice tests/problems -cnewer $1 ! -name skeleton.rs \
  \( -name '[!.]*.rs' -o -name '[!.]*.in' \) 2>/dev/null)
.PHONY: $(foreach tool,$(TOOL) $(TOOL)-optimised,$(if $(call changed_since,$(tool)),$(tool)))

# Bare rustc, so that practice needs no crates; renamed, so that no one runs half a file.
$(TOOL) $(TOOL)-optimised: $(filter-out %/skeleton.rs,$(wildcard $(SOURCES)))
	@command -v rustc >/dev/null || { echo 'rustc is needed: see https://rustup.rs' >&2; exit 1; }
	@rustc -V | awk '{ split($$2, v, "."); exit v[2] < 85 }' || \
	  { echo "the make targets need Rust 1.85 or later, not $$(rustc -V)" >&2; exit 1; }
	@[ ! -t 2 ] || echo 'building $@, which takes a few seconds' >&2
	@mkdir -p target && rustc --edition 2021 -C opt-level=$(OPTIMISE) -C debug-assertions=off \
	  tests/practice/main.rs -o $@-$$$$ && mv -f $@-$$$$ $@
