//! Eight 32-bit words worked on at once: as a plain array that runs anywhere, and with AVX2.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr, Sub};

/// Two halves of four lanes. Shifts and subtraction stay within each lane, and wrap.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn from_words(words: [u32; 8]) -> Self;
    fn words(self) -> [u32; 8];
    /// Turns the first three lanes of each half round by one.
    fn turned(self) -> Self;
    fn halves_swapped(self) -> Self;
    /// All ones in the lanes that are zero.
    fn zeros(self) -> Self;
    fn any(self) -> bool;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::from_words([word; 8])
    }

    #[inline(always)]
    fn masked(self, mask: u32) -> Self {
        self & Self::splat(mask)
    }
}

/// Work that is written once for any kind of lanes. `run`, and all that it calls, must be inlined,
/// so that it is built with the instructions of its caller.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs the kernel with the fastest lanes that this processor has.
pub fn run_fastest<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::try_run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<Portable>()
}

macro_rules! operators {
    ($lanes:ty: $($operator:ident $method:ident($a:ident $(, $b:ident: $other:ty)?) $body:expr;)*) => {$(
        impl $operator$(<$other>)? for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $b: $other)?) -> Self {
                let $a = self.0;
                Self($body)
            }
        }
    )*};
}

#[derive(Clone, Copy)]
pub struct Portable([u32; 8]);

#[inline(always)]
fn each(word: impl Fn(usize) -> u32) -> [u32; 8] {
    [word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7)]
}

operators! { Portable:
    BitAnd bitand(a, b: Portable) each(|lane| a[lane] & b.0[lane]);
    BitOr bitor(a, b: Portable) each(|lane| a[lane] | b.0[lane]);
    Not not(a) each(|lane| !a[lane]);
    Sub sub(a, b: Portable) each(|lane| a[lane].wrapping_sub(b.0[lane]));
    Shl shl(a, by: u32) each(|lane| a[lane] << by);
    Shr shr(a, by: u32) each(|lane| a[lane] >> by);
}

impl Lanes for Portable {
    fn from_words(words: [u32; 8]) -> Self {
        Self(words)
    }

    fn words(self) -> [u32; 8] {
        self.0
    }

    fn turned(self) -> Self {
        Self(each(|lane| self.0[[1, 2, 0, 3, 5, 6, 4, 7][lane]]))
    }

    fn halves_swapped(self) -> Self {
        Self(each(|lane| self.0[lane ^ 4]))
    }

    fn zeros(self) -> Self {
        Self(each(|lane| if self.0[lane] == 0 { u32::MAX } else { 0 }))
    }

    fn any(self) -> bool {
        self.0 != [0; 8]
    }
}

/// All the unsafe code of the crate. The intrinsics touch no memory, and are unsafe only on a
/// processor without AVX2. `Avx2` is private, and is named only in `try_run`, after the test for it.
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "vector instructions that are chosen at run time")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    /// Gives the kernel back if the processor cannot run it this way.
    pub fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn run<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx2>()
        }
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        if supported { Ok(unsafe { run(kernel) }) } else { Err(kernel) }
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    operators! { Avx2:
        BitAnd bitand(a, b: Avx2) unsafe { _mm256_and_si256(a, b.0) };
        BitOr bitor(a, b: Avx2) unsafe { _mm256_or_si256(a, b.0) };
        Not not(a) unsafe { _mm256_xor_si256(a, _mm256_set1_epi32(-1)) };
        Sub sub(a, b: Avx2) unsafe { _mm256_sub_epi32(a, b.0) };
        Shl shl(a, by: u32) unsafe { _mm256_sllv_epi32(a, Self::splat(by).0) };
        Shr shr(a, by: u32) unsafe { _mm256_srlv_epi32(a, Self::splat(by).0) };
    }

    impl Lanes for Avx2 {
        // Both types are 32 bytes in which any bits are valid.
        #[inline(always)]
        fn from_words(words: [u32; 8]) -> Self {
            Self(unsafe { std::mem::transmute::<[u32; 8], __m256i>(words) })
        }

        #[inline(always)]
        fn words(self) -> [u32; 8] {
            unsafe { std::mem::transmute(self.0) }
        }

        #[inline(always)]
        fn turned(self) -> Self {
            Self(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.0) })
        }

        #[inline(always)]
        fn halves_swapped(self) -> Self {
            Self(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
        }

        #[inline(always)]
        fn zeros(self) -> Self {
            Self(unsafe { _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()) })
        }

        #[inline(always)]
        fn any(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
        }
    }
}
