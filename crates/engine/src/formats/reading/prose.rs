//! Which rules a setter's words name.

use crate::board::{ClueKind, Mark, Rule, Setup, Size};

/// How the words begin that name a rule which we lack.
const LACKING: &str = "fog entrop modul clone index magic skyscraper xsum zipper nabner doubler \
    negator snake yin chaos lockout slow ambiguous liar wrogn nurikabe fillomino kenken";

/// How the words begin that name one of our clues and nothing else.
const NAMES: [(&str, ClueKind); 5] = [
    ("thermo", ClueKind::Thermo),
    ("renban", ClueKind::Renban),
    ("whisper", ClueKind::Whisper),
    ("palindrom", ClueKind::Palindrome),
    ("sandwich", ClueKind::Sandwich),
];

const DENIALS: &str = "not no never cannot cant non nonconsec neither arent isnt dont may necessar";

/// The words of one sentence, in lower case and without apostrophes.
struct Sentence(Vec<String>);

impl Sentence {
    /// Whether one of the stems begins a word. One of up to three letters has to be the whole word.
    fn has(&self, stems: &str) -> bool {
        self.word_with(stems).is_some()
    }

    fn word_with(&self, stems: &str) -> Option<&str> {
        let begins = |word: &str, stem: &str| {
            if stem.len() > 3 { word.starts_with(stem) } else { word == stem }
        };
        self.0
            .iter()
            .map(String::as_str)
            .find(|word| stems.split(' ').any(|stem| begins(word, stem)))
    }

    /// Whether it has a stem from each of the lists.
    fn has_each(&self, lists: &[&str]) -> bool {
        lists.iter().all(|stems| self.has(stems))
    }

    fn names(&self, rule: &Rule) -> bool {
        let either = |ways: &[&[&str]]| ways.iter().any(|lists| self.has_each(lists));
        let Rule::Clue(clue) = rule else {
            return match rule {
                Rule::Diagonal(_) => either(&[
                    &["diagonal", "repeat once contain differ unique marked main"],
                    &["sudoku", "x"],
                ]),
                _ => self.has("region windoku window shaded grey gray colo cage hyper"),
            };
        };
        let sum = "sum sums summ add adds total";
        match clue.kind() {
            ClueKind::Cage => {
                either(&[&["killer"], &["cage", "sum sums summ add adds total repeat contain"]])
            }
            ClueKind::Thermo => either(&[&["thermo"], &["bulb"]]),
            ClueKind::Arrow => either(&[&["arrow", sum], &["arrow", "rules standard normal"]]),
            ClueKind::Marked(Mark::Difference) => {
                either(&[&["kropki"], &["dot dots circle", "white consec differ"]])
            }
            ClueKind::Marked(Mark::Ratio) => {
                either(&[&["kropki"], &["dot dots circle", "black ratio double twice"]])
            }
            ClueKind::Marked(Mark::Sum) | ClueKind::Unmarked(_) => {
                either(&[&["xv"], &["x v xs vs", sum]])
            }
            ClueKind::Greater => either(&[
                &["inequal"],
                &["greater smaller larger less lower", "sign symbol point than"],
            ]),
            ClueKind::Whisper => {
                let gap = clue.value().to_string();
                let word = ["one", "two", "three", "four", "five", "six", "seven", "eight"]
                    [clue.value() as usize - 1];
                let nation = match clue.value() {
                    4 => "dutch",
                    5 => "german",
                    _ => word,
                };
                let is_unsaid = clue.value() == 5 && !self.has("dutch 2 3 4 6 two three four six");
                either(&[
                    &[
                        "differ apart whisper",
                        &format!("{gap} {word}"),
                        "least more minimum whisper",
                    ],
                    &["whisper", nation],
                ]) || is_unsaid && self.has("whisper")
            }
            ClueKind::Renban => {
                either(&[&["renban"], &["consec", "set order sequence repeat run"]])
            }
            ClueKind::Palindrome => {
                either(&[&["palindrom"], &["read", "same", "both either back"]])
            }
            ClueKind::Between => either(&[
                &["between", "line", "circle ends value"],
                &["between", "circle", "strict"],
            ]),
            ClueKind::RegionSum => either(&[
                &["region box boxes segment", sum, "same equal segment", "line segment"],
                &["region", "sum", "line"],
            ]),
            ClueKind::LittleKiller => either(&[&["little", "killer"], &["diagonal", sum]]),
            ClueKind::Sandwich => either(&[&["sandwich"], &["between", "1", sum]]),
            ClueKind::Odd => self.has("odd"),
            ClueKind::Even => self.has("even"),
            ClueKind::Quadruple => either(&[&["quad"], &["circle", "surround four touch around"]]),
        }
    }
}

pub struct Prose(Vec<Sentence>);

impl Prose {
    pub fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace(['\'', '’'], "").replace("x-sum", "xsum");
        let words = |sentence: &str| {
            sentence
                .split(|c: char| !c.is_alphanumeric())
                .filter(|it| !it.is_empty())
                .map(String::from)
                .collect()
        };
        Self(
            text.split(['.', '\n', ';', '•', '!'])
                .map(|it| Sentence(words(it)))
                .filter(|it| !it.0.is_empty())
                .collect(),
        )
    }

    /// How surely it means this rule by a drawing of this colour: 0 if it does not name the rule.
    /// Without any words, a drawing means what it usually does.
    pub fn support(&self, rule: &Rule, colour: &[&str]) -> usize {
        let has_colour = |sentence: &Sentence| colour.iter().any(|word| sentence.has(word));
        let usual = match rule.clue().map(|clue| clue.kind()) {
            Some(ClueKind::Whisper) => "green",
            Some(ClueKind::Renban) => "purple",
            Some(ClueKind::RegionSum) => "blue",
            Some(ClueKind::Palindrome) => "grey",
            _ => "",
        };
        let is_usual = usual.is_empty() || colour.contains(&usual);
        let naming = self.0.iter().filter(|sentence| sentence.names(rule));
        let best = naming.map(|sentence| 2 + 2 * usize::from(has_colour(sentence))).max();
        match best {
            Some(score) => score + usize::from(is_usual),
            None => usize::from(self.0.is_empty() && is_usual),
        }
    }

    fn any(&self, test: impl Fn(&Sentence) -> bool) -> bool {
        self.0.iter().any(test)
    }

    /// The rules that it names by which further cells see each other.
    pub fn rules_of_sight(&self, size: Size) -> impl Iterator<Item = Vec<Rule>> {
        let differ = "same differ identical repeat anti match equal";
        let knight = self.any(|it| it.has("antiknight") || it.has_each(&["knight", differ]));
        let king = self.any(|it| {
            it.has("antiking")
                || it.has_each(&["king", differ])
                || it.has_each(&["touch", "diagonally", "same identical"])
        });
        let disjoint =
            self.any(|it| it.has("disjoint") || it.has_each(&["same", "position", "box boxes"]));
        let rules = [
            (knight, vec![Rule::AntiKnight]),
            (king, vec![Rule::AntiKing]),
            (disjoint, Rule::disjoint_groups(size)),
        ];
        rules.into_iter().filter_map(|(is_said, rules)| is_said.then_some(rules))
    }

    pub fn bans_consecutive(&self) -> bool {
        self.any(|it| {
            let is_said = it.has("nonconsec")
                || it.has_each(&[
                    "consec",
                    "orthogonal adjacent neighbo edge",
                    "not never cannot cant non no",
                ]);
            is_said && !it.has("line renban cage diagonally")
        })
    }

    /// Whether it says that every such mark is there.
    pub fn gives_all(&self, mark: Mark) -> bool {
        let (names, other) =
            [("dot dots kropki", "black"), ("dot dots kropki", "white"), ("x v xs vs xv", "dots")]
                [mark as usize];
        let own = ["white", "black", "xv xs vs x v"][mark as usize];
        self.any(|it| {
            let is_said = it.has_each(&["all every", names, "given shown marked drawn"])
                || it.has_each(&["negative", "constraint"]);
            is_said && !it.has(DENIALS) && (it.has(own) || !it.has(other))
        })
    }

    /// The first word that names a rule which the setup does not have.
    pub fn rule_beyond(&self, setup: &Setup) -> Option<&str> {
        let lacks = |kind| setup.clues().all(|clue| clue.kind() != kind);
        let ours = NAMES.iter().filter(|(_, kind)| lacks(*kind)).map(|(stem, _)| *stem);
        let knight = (!setup.rules.contains(&Rule::AntiKnight)).then_some("knight antiknight");
        let stems = Vec::from_iter(ours.chain(knight).chain([LACKING])).join(" ");
        self.0.iter().find_map(|sentence| sentence.word_with(&stems))
    }
}
