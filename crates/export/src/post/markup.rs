//! The two ways in which forums mark up a post.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    BbCode,
    /// As Reddit reads it.
    Markdown,
}

impl Markup {
    pub fn extension(self) -> &'static str {
        match self {
            Self::BbCode => "bbcode",
            Self::Markdown => "md",
        }
    }

    pub(super) fn image(self, description: &str, file: &str) -> String {
        match self {
            Self::BbCode => format!("[img]{file}[/img]"),
            Self::Markdown => format!("![{description}]({file})"),
        }
    }

    /// Lines that keep their columns.
    pub(crate) fn block(self, lines: &str) -> String {
        match self {
            Self::BbCode => format!("[code]\n{lines}\n[/code]"),
            // The lines are indented, because the older Reddit does not know fences.
            Self::Markdown => format!("    {}", lines.replace('\n', "\n    ")),
        }
    }

    /// A user's words, kept from being read as markup.
    pub(super) fn plain(self, words: &str) -> String {
        match self {
            // BBCode has no escape, but a space of no width breaks any tag.
            Self::BbCode => words.trim().replace('[', "[\u{200b}"),
            Self::Markdown => {
                let line = |line: &str| {
                    let mut escaped = String::new();
                    for c in line.trim().chars() {
                        if c.is_ascii_punctuation() {
                            escaped.push('\\');
                        }
                        escaped.push(c);
                    }
                    escaped
                };
                Vec::from_iter(words.trim().lines().map(line)).join("  \n")
            }
        }
    }

    pub(super) fn bold(self, words: &str) -> String {
        match self {
            Self::BbCode => format!("[b]{}[/b]", self.plain(words)),
            Self::Markdown => format!("**{}**", self.plain(words)),
        }
    }

    pub(super) fn step_in_words(self, number: usize, words: &str) -> String {
        match self {
            Self::BbCode => format!("{number}. {words}"),
            Self::Markdown => format!("{number}\\. {words}"),
        }
    }

    /// Notation is full of the signs that Markdown acts on, so there each line is set as code.
    pub(super) fn step(self, number: usize, notation: &str) -> String {
        match self {
            Self::BbCode => format!("{number}. {notation}"),
            Self::Markdown => format!("{number}\\. `{}`", notation.replace('\n', "`  \n`")),
        }
    }
}
