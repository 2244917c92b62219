//! Which vector instructions the kernels run on.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd};

/// The back end of any CPU. It solves one puzzle with plain integers, and its other kernels have the least level.
pub(super) const PORTABLE: &str = "portable";

/// One instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Backend {
    pub name: &'static str,
    pub level: Level,
    /// The level of the classic engines, whose vectors may be narrower.
    pub classic: Level,
}

impl Backend {
    /// The best that the CPU has, unless `NINEFOLD_BACKEND` names another of them.
    #[inline]
    pub fn current() -> Self {
        static CURRENT: LazyLock<Backend> = LazyLock::new(|| {
            let available = Backend::available();
            let wanted = std::env::var("NINEFOLD_BACKEND").unwrap_or_default();
            let chosen = *available.iter().find(|backend| backend.name == wanted).unwrap_or(&available[0]);
            Backend { classic: chosen.halved().filter(|_| is_zen_4()).unwrap_or(chosen.level), ..chosen }
        });
        *CURRENT
    }

    /// Every back end that the CPU can run, best first.
    pub fn available() -> Vec<Self> {
        let detected = Level::new();
        let levels: &[(&str, Option<Level>)] = &[
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", detected.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", detected.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", detected.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse2", detected.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", detected.as_neon().map(Level::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("wasm128", detected.as_wasm_simd128().map(Level::WasmSimd128)),
        ];
        let on = |name, level| Self { name, level, classic: level };
        let mut all: Vec<Self> = levels.iter().filter_map(|&(name, level)| Some(on(name, level?))).collect();
        all.push(on(PORTABLE, all.last().map_or(detected, |least| least.level)));
        all
    }

    /// The level with vectors of 256 bits, if this one's have 512. [`vectorize`] keeps the better instructions.
    pub fn halved(self) -> Option<Level> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Level::Avx512(_) = self.level {
            return self.level.as_avx2().map(Level::Avx2);
        }
        None
    }
}

/// Zen 4 runs a 512-bit operation as two halves, so the classic engines pay for the width, in cache and in spare
/// nodes, and gain nothing. Its family is 0x19, whose other member has no AVX-512.
fn is_zen_4() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(features) = raw_cpuid::CpuId::new().get_feature_info() {
        return features.family_id() == 0x19;
    }
    false
}

/// Compiles a kernel with a back end's instructions. One for AVX2 is compiled for AVX-512 as well, whose
/// three-input logic and 32 registers help at any width.
#[inline(always)]
pub(super) fn vectorize<S: Simd, T>(simd: S, kernel: impl FnOnce() -> T) -> T {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if const { size_of::<S::u64s>() == 32 } {
        static AVX512: LazyLock<Option<fearless_simd::x86::Avx512>> =
            LazyLock::new(|| Level::new().as_avx512().filter(|_| Backend::current().name == "avx512"));
        if let Some(avx512) = *AVX512 {
            return avx512.vectorize(kernel);
        }
    }
    simd.vectorize(kernel)
}

/// Runs an expression with the token of a level whose vectors have 128 bits.
/// `fearless_simd::dispatch!` would do, but it never picks a level below the build's baseline.
macro_rules! narrow {
    ($level:expr, $simd:ident => $body:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse4_2($simd) => $body,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse2($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon($simd) => $body,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            fearless_simd::Level::WasmSimd128($simd) => $body,
            // Emulated vectors take longer to compile than all the others, so only a build with no others has them.
            #[cfg(not(any(
                target_feature = "sse2",
                all(target_arch = "aarch64", target_feature = "neon"),
                all(target_arch = "wasm32", target_feature = "simd128")
            )))]
            fearless_simd::Level::Fallback($simd) => $body,
            _ => unreachable!("wider vectors have kernels of their own"),
        }
    };
}

pub(super) use narrow;
