// Undoes what editors do to a test file: a byte order mark, UTF-16, CRLF or CR line ends.
#pragma once

#include <string>
#include <string_view>

#include "posix.hpp"

namespace executor {

enum class Encoding { plain, utf8_marked, utf16_little, utf16_big };

inline Encoding detect_encoding(std::string_view head) {
    if (head.starts_with("\xEF\xBB\xBF")) return Encoding::utf8_marked;
    if (head.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (head.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    // Unmarked UTF-16 shows as ASCII in every second byte and NUL between.
    bool little = head.size() >= 2 && head.size() % 2 == 0;
    bool big = little;
    const auto is_text = [](char c) { return (c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r'); };
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        little &= is_text(head[i]) && head[i + 1] == '\0';
        big &= head[i] == '\0' && is_text(head[i + 1]);
    }
    if (little) return Encoding::utf16_little;
    return big ? Encoding::utf16_big : Encoding::plain;
}

// Turns blocks of a file into UTF-8 with LF line ends.
class TextCleaner {
public:
    explicit TextCleaner(Encoding encoding) : encoding_(encoding) {}

    std::string convert(std::string_view block) {
        clean_.clear();
        for (const char letter : block) {
            const auto byte = static_cast<unsigned char>(letter);
            if (encoding_ == Encoding::plain || encoding_ == Encoding::utf8_marked) {
                if (encoding_ == Encoding::plain || position_ >= 3) put_byte(byte);
            } else if (position_ % 2 == 0) {
                first_byte_ = byte;
            } else {
                put_unit(encoding_ == Encoding::utf16_big ? first_byte_ << 8 | byte
                                                          : byte << 8 | first_byte_);
            }
            ++position_;
        }
        return clean_;
    }

private:
    void put_byte(unsigned byte) {
        if (!(after_return_ && byte == '\n'))
            clean_ += byte == '\r' ? '\n' : static_cast<char>(byte);
        after_return_ = byte == '\r';
    }

    void put_unit(unsigned unit) {
        if (unit == 0xFEFF && position_ == 1) return;
        if (unit >> 10 == 0xD800 >> 10) {
            high_surrogate_ = unit & 0x3FF;
            return;
        }
        const bool low_surrogate = unit >> 10 == 0xDC00 >> 10;
        const unsigned point =
            low_surrogate ? 0x10000 + (high_surrogate_ << 10 | (unit & 0x3FF)) : unit;
        int tail = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
        constexpr unsigned kLead[] = {0, 0xC0, 0xE0, 0xF0};
        put_byte(kLead[tail] | point >> (6 * tail));
        while (tail-- > 0) put_byte(0x80 | (point >> (6 * tail) & 0x3F));
    }

    Encoding encoding_;
    std::string clean_;
    long long position_ = 0;
    unsigned first_byte_ = 0, high_surrogate_ = 0;
    bool after_return_ = false;
};

struct OpenFile {
    std::string path;
    Fd fd;
};

// The file itself if it is clean, else a clean copy at spare_path.
// Carriage returns are looked for only where they matter, since that takes a whole pass.
inline OpenFile cleaned(OpenFile file, const std::string& spare_path, bool returns_matter) {
    const std::string head = read_at(file.fd.get(), 0, 512);
    const Encoding encoding = detect_encoding(head);
    bool dirty = encoding != Encoding::plain || head.find('\r') != std::string::npos;
    if (!dirty && returns_matter && head.size() == 512) {
        scan_file(file.fd.get(), [&](std::string_view block) {
            dirty = block.find('\r') != std::string_view::npos;
            return !dirty;
        });
    }
    if (!dirty) return file;
    const Fd copy = create_file(spare_path);
    TextCleaner cleaner(encoding);
    scan_file(file.fd.get(), [&](std::string_view block) {
        write_all(copy.get(), cleaner.convert(block));
        return true;
    });
    return {spare_path, open_file(spare_path)};
}

}  // namespace executor
