// Keeps the places at which the answer so far ends, and scans them for each new letter. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const int n = s.size();
    vector<int> ends(n);
    iota(ends.begin(), ends.end(), 0);
    string answer;
    while (k > 0) {
        array<long long, 128> entries{};
        for (const int end : ends) entries[s[end]] += n - end;
        char letter = 'a';
        while (k > entries[letter]) k -= entries[letter++];
        answer += letter;
        vector<int> kept;
        for (const int end : ends) {
            if (s[end] == letter) kept.push_back(end + 1);
        }
        ends.swap(kept);
        k -= ends.size();
    }
    cout << answer << '\n';
}
