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

// Converts a text block by block, in place. A CRLF may lie across two blocks.
class LineEnds {
public:
    // Returns the new size.
    std::size_t convert(char* block, std::size_t size) {
        char* end = block;
        bool skip_feed = after_return_;
        for (const char letter : std::string_view(block, size)) {
            if (!skip_feed || letter != '\n') *end++ = letter == '\r' ? '\n' : letter;
            skip_feed = letter == '\r';
        }
        after_return_ = skip_feed;
        return end - block;
    }

private:
    bool after_return_ = false;
};

void copy_with_line_feeds(int from, off_t offset, int to) {
    std::string clean;
    LineEnds line_ends;
    const auto convert = [&](std::string_view block) {
        clean = block;
        write_all(to, {clean.data(), line_ends.convert(clean.data(), clean.size())});
        return true;
    };
    scan_file(from, convert, offset);
}

std::size_t read_past_mark(const ByteSource& source, char* buffer, std::size_t capacity) {
    const std::size_t mark = kByteOrderMark.size();
    std::size_t count = 0;
    for (std::size_t more = 1; count < mark && more > 0; count += more) {
        more = source(buffer + count, mark - count);
    }
    return std::string_view(buffer, count) == kByteOrderMark ? source(buffer, capacity) : count;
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
    return {spare_path, open_file(spare_path), true};
}

ByteSource cleaned(ByteSource source, bool returns_matter) {
    return [source = std::move(source), returns_matter, line_ends = LineEnds(), first = true](
               char* buffer, std::size_t capacity) mutable {
        while (true) {
            const std::size_t count = std::exchange(first, false)
                                          ? read_past_mark(source, buffer, capacity)
                                          : source(buffer, capacity);
            if (count == 0 || !returns_matter) return count;
            if (const std::size_t kept = line_ends.convert(buffer, count)) return kept;
        }
    };
}

}  // namespace executor
