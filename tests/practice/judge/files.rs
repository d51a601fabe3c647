//! Files and paths, with errors that name them.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Read};
use std::path::{Component, Path, PathBuf};

/// `ELOOP`, for which std has no stable name.
const TOO_MANY_LINKS: i32 = if cfg!(target_os = "linux") { 40 } else { 62 };

/// An error is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// For `map_err`: says what could not be done, and to which file.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

pub fn open(path: &Path) -> Result<fs::File> {
    fs::File::open(path).map_err(cannot("read", path))
}

pub fn create(path: &Path) -> Result<fs::File> {
    fs::File::create(path).map_err(cannot("create", path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Without a byte-order mark. Bytes that are not UTF-8 are replaced.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace('\u{feff}', ""))
}

/// Whether it can be read, and holds only white space. It is read up to its first byte of text.
pub fn is_blank(path: &Path) -> bool {
    let Ok(mut reader) = open(path).map(BufReader::new) else {
        return false;
    };
    let mark = "\u{feff}".as_bytes();
    if reader.fill_buf().is_ok_and(|start| start.starts_with(mark)) {
        reader.consume(mark.len());
    }
    let mut bytes = reader.bytes();
    bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
}

/// Tells the contents of files apart, without keeping them.
pub fn hash_of(contents: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    hasher.finish()
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).map_err(cannot("write", path))
}

/// It never overwrites. The file is written under a hidden name and then renamed, so it is
/// there whole or not at all, even if we are killed.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(format!("{} exists already", path.display()));
    }
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
    let outcome = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    if outcome.is_err() {
        let _ = fs::remove_file(draft);
    }
    outcome.map_err(cannot("write", path))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(cannot("create", path))
}

pub fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(cannot("find", path))
}

/// As `canonicalize` gives it, but its last parts need not exist yet.
pub fn real_path(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        real = real.canonicalize().unwrap_or(real);
    }
    Ok(real)
}

/// Whether `file` exists and is one of `files`, by whatever path.
pub fn is_one_of(file: &Path, files: impl IntoIterator<Item = impl AsRef<Path>>) -> bool {
    let Ok(wanted) = file.canonicalize() else {
        return false;
    };
    let is_it = |other: &Path| other.canonicalize().is_ok_and(|real| real == wanted);
    files.into_iter().any(|other| is_it(other.as_ref()))
}

/// What is in `folder`, sorted, and without hidden files such as macOS's `._NAME.in`.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = all_entries(folder)?;
    paths.retain(|path| !is_hidden(path));
    Ok(paths)
}

pub fn is_hidden(path: &Path) -> bool {
    name_of(path).starts_with('.')
}

fn all_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("list", folder))? {
        paths.push(entry.map_err(cannot("list", folder))?.path());
    }
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

pub fn name_of(path: &Path) -> String {
    text_of(path.file_name())
}

pub fn stem_of(path: &Path) -> String {
    text_of(path.file_stem())
}

/// In lower case, since Windows and DOS tools do not keep to one.
pub fn extension_of(path: &Path) -> String {
    text_of(path.extension()).to_lowercase()
}

fn text_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

/// The files in `folder` and below it. A folder that is missing has none. Links are followed.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = files_below_except(folder, |_| Ok(false))?;
    files.retain(|file| !is_hidden(file));
    Ok(files)
}

/// The same, without entering the subfolders that are to be skipped. Here a hidden file is
/// listed, and so is a hidden folder, which is not entered.
pub fn files_below_except(
    folder: &Path,
    is_skipped: fn(&Path) -> Result<bool>,
) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.is_dir() {
        add_files_below(folder, is_skipped, &[], &mut files)?;
    }
    Ok(files)
}

/// `entered` has the real paths of the folders on the way here.
fn add_files_below(
    folder: &Path,
    is_skipped: fn(&Path) -> Result<bool>,
    entered: &[PathBuf],
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let real = folder.canonicalize().map_err(cannot("find", folder))?;
    if entered.iter().any(|earlier| earlier.starts_with(&real)) {
        return Err(format!(
            "{} is a link that loops: it leads to a folder that holds it",
            folder.display()
        ));
    }
    let entered = [entered, &[real]].concat();
    for path in all_entries(folder)? {
        match path.metadata() {
            _ if is_hidden(&path) => files.push(path),
            Ok(metadata) if metadata.is_dir() => {
                if !is_skipped(&path)? {
                    add_files_below(&path, is_skipped, &entered, files)?;
                }
            }
            Err(error) if error.raw_os_error() == Some(TOO_MANY_LINKS) => {
                return Err(format!("{} is a link that loops", path.display()));
            }
            _ => files.push(path),
        }
    }
    Ok(())
}
