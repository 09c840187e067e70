// Keeps the sum of every block of 512 elements. O(1) an addition, O(sqrt N) a question.
#include "fast_io.hpp"

constexpr int kMost = 500'000;
constexpr int kBlock = 512;

long long element[kMost];
long long block_sum[kMost / kBlock + 1];

void add(int index, int amount) {
    element[index] += amount;
    block_sum[index / kBlock] += amount;
}

long long sum(int begin, int end) {
    long long total = 0;
    while (begin < end && begin % kBlock != 0) total += element[begin++];
    while (begin < end && end % kBlock != 0) total += element[--end];
    for (int block = begin / kBlock; block < end / kBlock; ++block) total += block_sum[block];
    return total;
}

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    const int n = in.read();
    const int queries = in.read();
    for (int index = 0; index < n; ++index) add(index, in.read());
    for (int query = 0, type, first, second; query < queries; ++query) {
        in >> type >> first >> second;
        if (type == 0) add(first, second);
        if (type == 1) out.line(sum(first, second));
    }
}
