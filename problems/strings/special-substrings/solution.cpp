// Special Substrings: count the pairs of prefixes with the same leads over one letter.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    array<int, 26> present{}, lead{};  // lead: a letter's count minus that of s[0]
    for (const char letter : s) present[letter - 'a'] = 1;
    vector<array<int, 26>> profiles{lead};
    profiles.reserve(s.size() + 1);
    for (const char letter : s) {
        ++lead[letter - 'a'];
        if (letter == s[0]) {
            for (int c = 0; c < 26; ++c) lead[c] -= present[c];
        }
        profiles.push_back(lead);
    }
    sort(profiles.begin(), profiles.end());
    long long special = 0;
    for (size_t i = 1, equal_before = 0; i < profiles.size(); ++i) {
        equal_before = profiles[i] == profiles[i - 1] ? equal_before + 1 : 0;
        special += equal_before;
    }
    cout << special << '\n';
}
