//! Knows a picture by its first bytes. Builds that cannot read pictures have this much, to say so.

pub enum Kind {
    Png,
    Jpeg,
    WebP,
}

pub fn kind(first_bytes: &[u8]) -> Option<Kind> {
    match first_bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(Kind::Png),
        [0xff, 0xd8, 0xff, ..] => Some(Kind::Jpeg),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Kind::WebP),
        _ => None,
    }
}

pub fn is_picture(first_bytes: &[u8]) -> bool {
    kind(first_bytes).is_some()
}
