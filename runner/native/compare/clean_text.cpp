#include "compare/clean_text.hpp"

#include <string_view>
#include <utility>

namespace executor {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t kHeadBytes = 512;

bool has_carriage_return(int file) {
    bool found = false;
    scan_file(file, [&](std::string_view block) {
        found = block.find('\r') != std::string_view::npos;
        return !found;
    });
    return found;
}

void copy_with_line_feeds(int from, off_t offset, int to) {
    std::string clean;
    bool after_return = false;  // a CRLF may lie across two blocks
    const auto convert = [&](std::string_view block) {
        clean.resize(block.size());
        char* end = clean.data();
        bool skip_feed = after_return;
        for (const char letter : block) {
            if (!skip_feed || letter != '\n') *end++ = letter == '\r' ? '\n' : letter;
            skip_feed = letter == '\r';
        }
        after_return = skip_feed;
        write_all(to, {clean.data(), end});
        return true;
    };
    scan_file(from, convert, offset);
}

}  // namespace

OpenFile cleaned(OpenFile file, const std::string& spare_path, bool returns_matter) {
    const std::string head = read_at(file.fd.get(), 0, kHeadBytes);
    const bool marked = head.starts_with(kByteOrderMark);
    const bool dirty =
        marked || head.find('\r') != std::string::npos ||
        (returns_matter && head.size() == kHeadBytes && has_carriage_return(file.fd.get()));
    if (!dirty) return file;
    copy_with_line_feeds(file.fd.get(), marked ? std::ssize(kByteOrderMark) : 0,
                         create_file(spare_path).get());
    return {spare_path, open_file(spare_path)};
}

}  // namespace executor
