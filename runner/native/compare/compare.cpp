// Equal bytes are skipped in blocks; tokens are split only where the two sides differ.
#include "compare/compare.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>

#include "compare/numbers.hpp"
#include "support/posix.hpp"

namespace executor {
namespace {

bool is_blank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

class Comparator {
public:
    // Longer tokens are compared as text, even under a tolerance.
    static constexpr std::size_t kLongestNumber = 4096;

    Comparator(Stream& expected, Stream& actual, const Comparison& rules)
        : expected_(expected), actual_(actual), rules_(rules) {}

    // On false, both streams stand at the first difference.
    // Flattened, since the first-use build saves time by inlining little.
    [[gnu::flatten]] bool matches() {
        while (true) {
            skip_equal_tokens();
            if (!skip_blanks()) return false;
            if (expected_.peek().empty() || actual_.peek().empty()) {
                return expected_.peek().empty() && actual_.peek().empty();
            }
            if (!skip_token()) return false;
        }
    }

private:
    static std::size_t common_prefix(std::string_view one, std::string_view other) {
        constexpr std::size_t kBlock = 1024;
        const std::size_t size = std::min(one.size(), other.size());
        const auto scan = [&](std::size_t from, std::size_t to) {
            while (from < to && one[from] == other[from]) ++from;
            return from;
        };
        // Where every line differs a little, as with CRLF, the difference is near.
        std::size_t equal = scan(0, std::min<std::size_t>(size, 32));
        if (equal < 32) return equal;
        while (equal + kBlock <= size && std::memcmp(&one[equal], &other[equal], kBlock) == 0) {
            equal += kBlock;
        }
        return scan(equal, size);
    }

    static std::string_view first_token(std::string_view text) {
        std::size_t length = 0;
        while (length < text.size() && !is_blank(text[length])) ++length;
        return text.substr(0, length);
    }

    void skip_both(std::size_t count) {
        expected_.skip(count);
        actual_.skip(count);
    }

    void skip_equal_tokens() {
        const std::string_view wanted = expected_.peek();
        std::size_t equal = common_prefix(wanted, actual_.peek());
        while (equal > 0 && !is_blank(wanted[equal - 1])) --equal;
        skip_both(equal);
    }

    static bool at_blank(Stream& stream) {
        const std::string_view rest = stream.peek();
        return !rest.empty() && is_blank(rest[0]);
    }

    bool skip_blanks() {
        if (rules_.exact_space) {
            while (at_blank(expected_) || at_blank(actual_)) {
                if (expected_.peek().substr(0, 1) != actual_.peek().substr(0, 1)) return false;
                skip_both(1);
            }
        }
        while (at_blank(expected_)) expected_.skip(1);
        while (at_blank(actual_)) actual_.skip(1);
        return true;
    }

    bool same_text(std::string_view wanted, std::string_view got) const {
        if (wanted == got || !rules_.ignore_case) return wanted == got;
        const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
        return std::equal(wanted.begin(), wanted.end(), got.begin(), got.end(),
                          [&](char one, char other) { return lower(one) == lower(other); });
    }

    bool close_enough(std::string_view wanted, std::string_view got) const {
        return (rules_.absolute || rules_.relative) && within_tolerance(wanted, got, rules_);
    }

    // A token longer than the window is taken in pieces.
    bool skip_token() {
        constexpr std::size_t kPiece = kLongestNumber + 1;
        for (bool first = true;; first = false) {
            const std::string_view wanted = first_token(expected_.peek(kPiece).substr(0, kPiece));
            const std::string_view got = first_token(actual_.peek(kPiece).substr(0, kPiece));
            const bool ends = wanted.size() < kPiece && got.size() < kPiece;
            if (!same_text(wanted, got) && !(first && ends && close_enough(wanted, got))) {
                const std::size_t equal = common_prefix(wanted, got);
                if (equal > Stream::kContext / 4) skip_both(equal);  // keep it in the excerpt
                return false;
            }
            expected_.skip(wanted.size());
            actual_.skip(got.size());
            if (ends) return true;
        }
    }

    Stream& expected_;
    Stream& actual_;
    const Comparison& rules_;
};

// Which token of its line lies at, or next after, this offset.
long long token_in_line(int file, long long offset) {
    long long finished = 0;
    bool inside = false;
    scan_file(file, [&](std::string_view block) {
        for (const char letter : block) {
            finished += inside && is_blank(letter);
            if (offset-- == 0) return false;
            if (letter == '\n') finished = 0;
            inside = !is_blank(letter);
        }
        return true;
    });
    return finished + 1;
}

}  // namespace

std::optional<Difference> compare(int answer_file, ByteSource output, const Comparison& rules) {
    off_t position = 0;
    Stream expected([&](char* buffer, std::size_t capacity) {
        const ssize_t count =
            must(pread(answer_file, buffer, capacity, position), "cannot read the answer");
        position += count;
        return static_cast<std::size_t>(count);
    });
    Stream actual(std::move(output));
    if (Comparator(expected, actual, rules).matches()) return std::nullopt;
    const long long token = token_in_line(answer_file, expected.offset());
    return Difference{expected.excerpt(), actual.excerpt(), token};
}

}  // namespace executor
