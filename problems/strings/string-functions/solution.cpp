// String Functions: the Z-function and the prefix function. O(n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE fast_io.hpp
// Buffered input and output of integers (8 to 128 bits), characters and strings. O(1) a byte.
// Input must be well formed and fit its type. Give each file one reader or writer, and no cin or
// cout besides. The reader waits for whole blocks, so it does not suit interactive problems.

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rt {

// An unsigned type that holds the absolute value of any Integer.
template <class Integer>
using Magnitude = std::conditional_t<(sizeof(Integer) > 8), __uint128_t, std::uint64_t>;

class FastReader {
public:
    explicit FastReader(std::FILE* file = stdin) : file_(file) {}
    FastReader(const FastReader&) = delete;
    FastReader& operator=(const FastReader&) = delete;

    // Skips white space and tells whether that was all.
    bool at_end() {
        while (peek() != EOF && peek() <= ' ') ++next_;
        return peek() == EOF;
    }

    // The next integer, char or token (std::string), after any white space.
    template <class Value = int>
    Value read() {
        static_assert(!std::is_floating_point_v<Value>, "read a token and convert it");
        [[maybe_unused]] const bool exhausted = at_end();
        assert(!exhausted);
        if constexpr (std::is_same_v<Value, char>) {
            return take();
        } else if constexpr (std::is_same_v<Value, std::string>) {
            std::string token;
            while (peek() > ' ') token += take();
            return token;
        } else {
            const bool negative = peek() == '-';
            if (negative || peek() == '+') ++next_;
            assert(at_digit());
            Magnitude<Value> magnitude = 0;
            while (at_digit()) magnitude = magnitude * 10 + (take() - '0');
            return static_cast<Value>(negative ? -magnitude : magnitude);
        }
    }

    template <class Value = int>
    std::vector<Value> read_vector(std::size_t count) {
        std::vector<Value> values(count);
        for (Value& value : values) value = read<Value>();
        return values;
    }

    template <class Value>
    FastReader& operator>>(Value& value) {
        value = read<Value>();
        return *this;
    }

private:
    int peek() {
        if (next_ == end_) {
            next_ = 0;
            end_ = std::fread(buffer_, 1, sizeof buffer_, file_);
        }
        return next_ == end_ ? EOF : buffer_[next_];
    }
    char take() { return static_cast<char>(buffer_[next_++]); }
    bool at_digit() { return static_cast<unsigned>(peek() - '0') < 10; }

    std::FILE* file_;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    unsigned char buffer_[1 << 16];
};

class FastWriter {
public:
    explicit FastWriter(std::FILE* file = stdout) : file_(file) {}
    FastWriter(const FastWriter&) = delete;
    FastWriter& operator=(const FastWriter&) = delete;
    ~FastWriter() { flush(); }

    void flush() {
        std::fwrite(buffer_, 1, used_, file_);
        std::fflush(file_);
        used_ = 0;
    }

    // An integer, a bool (as 0 or 1), a char or a string.
    template <class Value>
    FastWriter& operator<<(const Value& value) {
        static_assert(!std::is_floating_point_v<Value>, "format it as a string first");
        if constexpr (std::is_same_v<Value, char>) {
            if (used_ == sizeof buffer_) flush();
            buffer_[used_++] = value;
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            for (const char letter : std::string_view(value)) *this << letter;
        } else {
            const bool negative = value < Value{};
            auto magnitude = static_cast<Magnitude<Value>>(+value);
            if (negative) magnitude = -magnitude;
            char text[40];
            std::size_t start = sizeof text;
            do {
                text[--start] = static_cast<char>('0' + magnitude % 10);
                magnitude /= 10;
            } while (magnitude != 0);
            if (negative) text[--start] = '-';
            if (used_ + sizeof text > sizeof buffer_) flush();
            std::memcpy(buffer_ + used_, text + start, sizeof text - start);
            used_ += sizeof text - start;
        }
        return *this;
    }

    // One line of values with single spaces between them. A vector is spread out.
    template <class... Values>
    void line(const Values&... values) {
        [[maybe_unused]] bool first = true;
        (item(first, values), ...);
        *this << '\n';
    }

private:
    template <class Value>
    void item(bool& first, const Value& value) {
        if (!first) *this << ' ';
        *this << value;
        first = false;
    }
    template <class Value>
    void item(bool& first, const std::vector<Value>& values) {
        for (const auto& value : values) item(first, value);
    }

    std::FILE* file_;
    std::size_t used_ = 0;
    char buffer_[1 << 16];
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> z(n), pi(n);
    for (int i = 1, left = 0, right = 0; i < n; ++i) {  // s[left, right) is a prefix of s
        if (i < right) z[i] = min(z[i - left], right - i);
        while (i + z[i] < n && s[z[i]] == s[i + z[i]]) ++z[i];
        if (i + z[i] > right) {
            left = i;
            right = i + z[i];
        }
    }
    for (int i = 1; i < n; ++i) {
        int length = pi[i - 1];
        while (length > 0 && s[length] != s[i]) length = pi[length - 1];
        pi[i] = length + (s[length] == s[i]);
    }
    rt::FastWriter out;
    out.line(z);
    out.line(pi);
}
