// Finds the longest subsequence from each element by trying every later one. O(n^2): too slow.
#include <vector>

#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    const int count = in.read();
    const std::vector<int> values = in.read_vector(count);
    std::vector<int> length(count + 1);  // index count stands for "no element"
    std::vector<int> next(count, count);
    int start = count;
    for (int i = count - 1; i >= 0; --i) {
        for (int j = i + 1; j < count; ++j) {
            if (values[j] > values[i] && length[j] > length[next[i]]) next[i] = j;
        }
        length[i] = length[next[i]] + 1;
        if (length[i] > length[start]) start = i;
    }
    rt::FastWriter out;
    out.line(length[start]);
    for (int i = start; i < count; i = next[i]) out << i << (next[i] < count ? ' ' : '\n');
}
