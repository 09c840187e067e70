// Longest Palindrome: Manacher's algorithm, with separators to make every length odd. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s, t = "#";
    cin >> s;
    for (const char letter : s) {
        t += letter;
        t += '#';
    }
    const int size = t.size();
    vector<int> radius(size);  // in t, and also the palindrome's length in s
    for (int i = 0, centre = 0, right = 0; i < size; ++i) {
        int r = i < right ? min(radius[2 * centre - i], right - i) : 0;
        while (r < i && i + r + 1 < size && t[i - r - 1] == t[i + r + 1]) ++r;
        radius[i] = r;
        if (i + r > right) {
            centre = i;
            right = i + r;
        }
    }
    const int best = max_element(radius.begin(), radius.end()) - radius.begin();
    cout << s.substr((best - radius[best]) / 2, radius[best]) << '\n';
}
