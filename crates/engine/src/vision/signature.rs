//! Knows a picture or a PDF by its first bytes. Builds that cannot read pictures have this much, to say so.

/// Whether this is a PNG, JPEG, WebP, GIF or BMP. Text that begins with "GIF" or "BM" is none.
pub fn is_picture(first_bytes: &[u8]) -> bool {
    matches!(
        first_bytes,
        [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
    )
}

pub fn is_pdf(first_bytes: &[u8]) -> bool {
    first_bytes.trim_ascii_start().starts_with(b"%PDF-")
}
