// Reads tokens and says exactly what is wrong with them.
// A strict reader (validators) wants each blank and line end asked for; a lenient one (checkers,
// interactors) skips white space before every token.
#pragma once

#include <charconv>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace toolkit {

class Reader;

struct ReadError : std::runtime_error {
    ReadError(const Reader* from, const std::string& what) : runtime_error(what), source(from) {}
    const Reader* source;
};

enum class Spacing { strict, lenient };

class Reader {
public:
    static constexpr long long kLowest = std::numeric_limits<long long>::min();
    static constexpr long long kHighest = std::numeric_limits<long long>::max();
    static constexpr std::size_t kLongestToken = std::size_t{1} << 26;

    Reader(std::streambuf& stream, Spacing spacing) : stream_(stream), spacing_(spacing) {}

    [[noreturn]] void fail(const std::string& why) const {
        throw ReadError(this, "line " + std::to_string(line_) + ": " + why);
    }

    void require(bool holds, std::string_view otherwise) const {
        if (!holds) fail(std::string(otherwise));
    }

    std::string token(std::string_view name) {
        if (!held_.empty()) return std::exchange(held_, "");
        skip_if_lenient();
        std::string text;
        for (int next = stream_.sgetc(); next != kEnd && !is_blank(next); next = stream_.snextc()) {
            if (text.size() == kLongestToken) fail(std::string(name) + " is too long");
            text.push_back(static_cast<char>(next));
        }
        if (text.empty()) unexpected(name);
        return text;
    }

    // Reads the next token only if it is this word. For a lenient reader.
    bool take(std::string_view word) {
        if (at_end()) return false;
        held_ = token(word);
        if (held_ != word) return false;
        held_.clear();
        return true;
    }

    // Plain decimal: no plus sign, no leading zero, no "-0".
    long long integer(std::string_view name, long long low = kLowest, long long high = kHighest) {
        const std::string text = token(name);
        long long value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool padded = text != "0" && (text.starts_with('0') || text.starts_with("-0"));
        if (end != text.data() + text.size() || padded) reject(name, text, "an integer");
        if (error != std::errc{} || value < low || value > high) {
            reject(name, text, "in [" + std::to_string(low) + ", " + std::to_string(high) + "]");
        }
        return value;
    }

    // Values with single spaces between them; the line end is left unread.
    std::vector<long long> integers(std::string_view name, long long count, long long low = kLowest,
                                    long long high = kHighest) {
        std::vector<long long> values;
        for (long long i = 0; i < count; ++i) {
            if (i > 0) space();
            values.push_back(integer(name, low, high));
        }
        return values;
    }

    // A finite real. Only a lenient reader takes an exponent.
    double real(std::string_view name, double low, double high) {
        const std::string text = token(name);
        const auto format = strict() ? std::chars_format::fixed : std::chars_format::general;
        double value = 0;
        const auto [end, error] =
            std::from_chars(text.data(), text.data() + text.size(), value, format);
        if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
            reject(name, text, "a number");
        }
        if (value < low || value > high) {
            reject(name, text, "in [" + std::to_string(low) + ", " + std::to_string(high) + "]");
        }
        return value;
    }

    std::string word(std::string_view name, std::string_view alphabet, std::size_t shortest,
                     std::size_t longest) {
        std::string text = token(name);
        if (text.find_first_not_of(alphabet) != std::string::npos) {
            reject(name, text, "made of \"" + std::string(alphabet) + '"');
        }
        if (text.size() < shortest || text.size() > longest) {
            reject(name, text,
                   std::to_string(shortest) + " to " + std::to_string(longest) + " letters long");
        }
        return text;
    }

    void space() { separator(' ', "a space"); }
    void newline() { separator('\n', "the end of the line"); }

    bool at_end() {
        skip_if_lenient();
        return held_.empty() && stream_.sgetc() == kEnd;
    }

    void end() {
        if (!at_end()) unexpected("nothing more");
    }

private:
    static constexpr int kEnd = std::char_traits<char>::eof();

    static bool is_blank(int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
    bool strict() const { return spacing_ == Spacing::strict; }

    void advance() { line_ += stream_.sbumpc() == '\n'; }

    void skip_if_lenient() {
        while (!strict() && is_blank(stream_.sgetc())) advance();
    }

    void separator(char wanted, std::string_view name) {
        if (!strict()) return;
        if (stream_.sgetc() != wanted) unexpected(name);
        advance();
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        const int next = held_.empty() ? stream_.sgetc() : static_cast<unsigned char>(held_[0]);
        std::string found = "byte " + std::to_string(next);
        if (next == kEnd) found = "the end of the file";
        if (next == '\n') found = "the end of the line";
        if (next >= ' ' && next <= '~') found = {'\'', static_cast<char>(next), '\''};
        fail("expected " + std::string(wanted) + ", found " + found);
    }

    [[noreturn]] void reject(std::string_view name, const std::string& text,
                             const std::string& wanted) const {
        const std::string shown = text.size() > 40 ? text.substr(0, 40) + "..." : text;
        fail(std::string(name) + " = " + shown + " is not " + wanted);
    }

    std::streambuf& stream_;
    Spacing spacing_;
    long long line_ = 1;
    std::string held_;  // a token that take looked at and left
};

}  // namespace toolkit
