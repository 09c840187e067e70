// Extends a substring from each start, keeping the count of its commonest letter. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size(), kinds = set<char>(s.begin(), s.end()).size();
    long long special = 0;
    for (int start = 0; start < n; ++start) {
        array<int, 26> times{};
        int most = 0;
        for (int end = start; end < n; ++end) {
            most = max(most, ++times[s[end] - 'a']);
            special += most * kinds == end - start + 1;
        }
    }
    cout << special << '\n';
}
