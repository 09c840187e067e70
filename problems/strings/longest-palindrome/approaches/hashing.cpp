// One more letter makes the record grow by at most 2, so two comparisons of hashes a letter are
// enough. The base is random, and the modulus 2^61 - 1. O(n).
#include <bits/stdc++.h>

#include "string_hash.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const rt::SubstringHashes forward(s), backward(string(s.rbegin(), s.rend()));
    int start = 0, record = 0;
    for (int end = 1; end <= n; ++end) {
        for (const int length : {record + 2, record + 1}) {
            const int begin = end - length;
            if (begin < 0 || forward.hash(begin, end) != backward.hash(n - end, n - begin))
                continue;
            start = begin;
            record = length;
            break;
        }
    }
    cout << s.substr(start, record) << '\n';
}
