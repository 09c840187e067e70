// Undoes what editors do to a test file: a UTF-8 byte order mark, and CRLF or CR line ends.
#pragma once

#include <string>

#include "compare/stream.hpp"
#include "support/posix.hpp"

namespace executor {

struct OpenFile {
    std::string path;
    Fd fd;
    bool was_cleaned = false;
};

// The file itself if it is clean, else a clean copy at spare_path. Carriage returns beyond the
// first bytes are looked for only if they matter, since that takes a whole pass.
OpenFile cleaned(OpenFile file, const std::string& spare_path, bool returns_matter);

// The same for output as it arrives. Its reader must offer room for at least three bytes.
ByteSource cleaned(ByteSource source, bool returns_matter);

}  // namespace executor
