//! Rows that share their line with something else: a label, a remark, or the row of another grid.

use super::token::{LONG_RUN, Token, is_packed, is_separator};

/// `Sudoku of the day:` is about as long as a label gets.
const MAX_LABEL_WORDS: usize = 4;

/// A date has eight digits. With more, what lies beside the row may be cells too.
const MAX_DIGITS_BESIDE: usize = 8;

/// A rating and a time make two numbers. With more, the line may be a row of pencil marks.
const MAX_NUMBERS_BESIDE: usize = 2;

const ARROWS: [&str; 6] = ["->", "-->", "=>", "==>", "\u{2192}", "\u{21d2}"];

struct Word<'a> {
    /// The separators before it.
    gap: &'a str,
    text: &'a str,
}

fn words(mut line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(start) = line.find(|c| !is_separator(c)) {
        let (gap, rest) = line.split_at(start);
        let (text, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        words.push(Word { gap, text });
        line = rest;
    }
    words
}

/// The nine cells that some words begin with.
struct NineCells {
    cells: Vec<Token>,
    /// How many words they take: one, three or nine.
    count: usize,
}

fn nine_cells(words: &[Word]) -> Option<NineCells> {
    [1, 3, 9].into_iter().find_map(|count| {
        let words = words.get(..count)?;
        // Two delimiters in a row are an empty field, and a colon ends a label.
        let is_plain = |gap: &str| gap.matches([',', ';', '\t']).count() <= 1 && !gap.contains(':');
        let cells: Vec<_> = match count {
            9 => words.iter().map(|word| Token::of_field(word.text)).collect(),
            _ if words.iter().any(|word| word.text.len() != 9 / count) => return None,
            _ => words.iter().flat_map(|word| word.text.chars()).map(Token::of_char).collect(),
        };
        let is_row = cells.iter().all(|cell| cell.value().is_some());
        (is_row && words[1..].iter().all(|word| is_plain(word.gap)))
            .then_some(NineCells { cells, count })
    })
}

/// The rows of grids that stand side by side, with an empty field between each and the next.
pub fn side_by_side(line: &str) -> Option<Vec<Token>> {
    let words = words(line);
    // Nine words of three digits each are a row of pencil marks.
    if words.len() == 9 {
        return None;
    }
    let NineCells { cells: mut tokens, count: mut used } = nine_cells(&words)?;
    let narrowest = words[1..used].iter().map(|word| word.gap.len()).min().unwrap_or(0);
    while let Some(next) = words.get(used) {
        let is_arrow = ARROWS.contains(&next.text);
        used += usize::from(is_arrow);
        let NineCells { cells, count } = nine_cells(&words[used..])?;
        if !is_arrow && next.gap.len() <= narrowest {
            return None;
        }
        tokens.push(Token::Unwritten);
        tokens.extend(cells);
        used += count;
    }
    (tokens.len() > 9).then_some(tokens)
}

/// The nine cells of a row that has a label before it or a remark after it.
pub fn without_remarks(line: &str) -> Option<Vec<Token>> {
    let words = words(line);
    (0..=MAX_LABEL_WORDS.min(words.len())).find_map(|start| {
        let NineCells { cells, count } = nine_cells(&words[start..])?;
        let label = &words[..start];
        let remark = &words[start + count..];
        // The nearest word on each side must not look like one more group of cells.
        let stands_apart = |word: &Word| match count {
            9 if Token::of_field(word.text).value().is_some() => false,
            _ => {
                let is_number = word.text.trim_end_matches('%').parse::<f32>().is_ok();
                !is_packed(word.text) || (is_number && word.text.len() != 9 / count)
            }
        };
        let ends_label = words[start].gap.contains([':', ')']);
        let beside = || label.iter().chain(remark).map(|word| word.text);
        let digits = beside().flat_map(str::chars).filter(char::is_ascii_digit).count();
        let fits = beside().next().is_some()
            && (ends_label || label.last().is_none_or(stands_apart))
            && remark.first().is_none_or(stands_apart)
            && digits <= MAX_DIGITS_BESIDE
            && beside().filter(|word| is_packed(word)).count() <= MAX_NUMBERS_BESIDE
            && beside().all(|word| word.len() < LONG_RUN);
        fits.then_some(cells)
    })
}
