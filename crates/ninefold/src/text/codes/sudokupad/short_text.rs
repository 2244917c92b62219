//! SudokuPad's short text: JSON with short bare keys, single quotes, `t` and `f`, bare colours, and nothing for `{}`.

const KEYS: [(&str, &str); 23] = [
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("t", "title"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("fs", "fontSize"),
    ("vd", "videos"),
];

/// JSON comes through as it is. What is damaged gives damaged JSON.
pub fn to_json(mut text: &str) -> String {
    let (mut json, mut last) = (String::new(), ' ');
    while let Some(first) = text.chars().next() {
        let length = match first {
            '"' | '\'' => string(text, first, &mut json),
            '{' | '}' | '[' | ']' | ',' | ':' => {
                if matches!((last, first), ('[', ',') | (',', ',' | ']')) {
                    json += "{}";
                }
                json.push(first);
                1
            }
            _ => {
                let (token, rest) =
                    text.split_at(text.find(['{', '}', '[', ']', ',', ':', '"', '\'']).unwrap_or(text.len()));
                bare(token.trim(), rest.starts_with(':'), &mut json);
                token.len()
            }
        };
        last = text[..length].trim_start().chars().next().unwrap_or(last);
        text = &text[length..];
    }
    json
}

/// Copies the string that a text starts with, and gives its length.
fn string(text: &str, quote: char, json: &mut String) -> usize {
    let mut symbols = text[1..].chars();
    json.push('"');
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != quote) {
        match symbol {
            '\\' => json.extend(
                symbols
                    .next()
                    .into_iter()
                    .flat_map(|it| (it != '\'').then_some('\\').into_iter().chain([it])),
            ),
            '"' => *json += "\\\"",
            '\n' => *json += "\\n",
            _ => json.push(if symbol < ' ' { ' ' } else { symbol }),
        }
    }
    json.push('"');
    text.len() - symbols.as_str().len()
}

fn bare(token: &str, is_key: bool, json: &mut String) {
    let is_colour = token.len() == 6 && token.bytes().all(|byte| byte.is_ascii_hexdigit());
    match token {
        "" => {}
        _ if is_key => {
            let key = KEYS.iter().find(|(short, _)| *short == token).map_or(token, |(_, long)| long);
            *json += &format!("\"{key}\"");
        }
        "t" => *json += "true",
        "f" => *json += "false",
        "#0" => *json += "\"#000000\"",
        "#F" => *json += "\"#FFFFFF\"",
        _ if is_colour => *json += &format!("\"#{token}\""),
        _ => *json += token,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_text_becomes_json() {
        assert_eq!(
            to_json(r"{ce:[[,{v:1},]],o:[{r:t,c:#0,c2:CFCF00,te:'it\'s, {r:t}\n'}],l:[]}"),
            r##"{"cells":[[{},{"value":1},{}]],"overlays":[{"rounded":true,"color":"#000000","backgroundColor":"#CFCF00","text":"it's, {r:t}\n"}],"lines":[]}"##
        );
    }

    #[test]
    fn json_stays_as_it_is() {
        let json = r#"{"cells":[[{},{"value":"a \"b\" it's"}]],"width":-0.5,"rounded":false}"#;
        assert_eq!(to_json(&json.replace(',', " ,\n ")), json);
    }
}
