// Multiplies the size of a block by the known length in 32 bits. The cast stands for that overflow.
// The loop has extra conditions, so that the wrong counts cannot lead it out of bounds.
#include <bits/stdc++.h>

#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const int n = s.size();
    const vector<int> order = rt::suffix_array(s);
    vector<long long> lengths(n + 1);  // the total length of the i smallest suffixes
    for (int i = 0; i < n; ++i) lengths[i + 1] = lengths[i] + n - order[i];

    string answer;
    for (int low = 0, high = n; k > 0 && low < high && order[low] + answer.size() <= s.size();) {
        const long long known = answer.size();
        const char letter = s[order[low] + known];  // '\0' where the suffix ends
        const auto same = [&](int start) { return s[start + known] == letter; };
        const int end =
            partition_point(order.begin() + low, order.begin() + high, same) - order.begin();
        const long long entries =
            lengths[end] - lengths[low] - static_cast<int>((end - low) * known);
        if (k > entries) {
            k -= entries;
            low = end;
        } else {
            answer += letter;
            k -= end - low;
            high = end;
        }
    }
    cout << answer << '\n';
}
