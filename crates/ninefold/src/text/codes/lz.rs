//! Text packed by lz-string into base 64.

use crate::text::line::LONGEST_RECORD;

const NUMERALS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub const TOO_LONG: &str = "the link unpacks to more than the limit of 1 MiB";
const DAMAGED: &str = "the link is cut short or damaged";

pub fn unpack(payload: &str) -> Result<String, String> {
    // A link that has been through a form has spaces for its plus signs.
    let payload = payload.replace(' ', "+");
    if unpacked_length(payload.trim_end_matches('='), LONGEST_RECORD).ok_or(DAMAGED)? > LONGEST_RECORD {
        return Err(TOO_LONG.into());
    }
    // The library looks one character ahead, and links often lose their padding.
    let units = lz_str::decompress_from_base64(&format!("{payload}=")).ok_or(DAMAGED)?;
    Ok(String::from_utf16_lossy(&units))
}

/// How many UTF-16 units a payload holds, counting no further than just past `limit`. `None` if it is damaged.
///
/// A text can be as long as the square of its payload, and the library takes no limit. So this goes through
/// the codes first, keeping only the length of the phrase that each stands for.
fn unpacked_length(payload: &str, limit: usize) -> Option<usize> {
    let numerals = payload.bytes().map_while(|byte| NUMERALS.iter().position(|&numeral| numeral == byte));
    let mut bits = numerals.flat_map(|numeral| (0..6).rev().map(move |bit| numeral >> bit & 1));
    let mut take = |width: u32| (0..width).try_fold(0, |number, bit| Some(number | bits.next()? << bit));
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 ends the text.
    let mut phrases: Vec<usize> = vec![0; 3];
    let (mut total, mut previous) = (0, None);
    while total <= limit {
        let length = match take(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                take(8 << code)?;
                phrases.push(1);
                1
            }
            2 => break,
            code if code == phrases.len() => previous? + 1,
            code => *phrases.get(code)?,
        };
        // Each phrase, with the first character of the next, makes a new one.
        phrases.extend(previous.map(|previous| previous + 1));
        (total, previous) = (total + length, Some(length));
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use lz_str::compress_to_base64;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_length_is_known_before_unpacking(text in prop::collection::vec(prop::sample::select(&['a', 'b', 'é', '数', '🙂'][..]), 0..400)) {
            let text = String::from_iter(text);
            let payload = compress_to_base64(&text);
            prop_assert_eq!(unpacked_length(&payload, usize::MAX), Some(text.encode_utf16().count()));
            prop_assert_eq!(unpack(payload.trim_end_matches('=')), Ok(text));
        }
    }

    #[test]
    fn a_payload_past_the_limit_or_cut_is_refused() {
        let payload = compress_to_base64(&"a".repeat(LONGEST_RECORD + 1));
        assert!(unpack(&payload).unwrap_err().contains("limit"));
        assert_eq!(unpack(&payload[..40]).unwrap_err(), DAMAGED);
    }
}
