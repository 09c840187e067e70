// Towers: put each cube on the smallest top that is larger. The tops stay sorted. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> tops;
    while (n--) {
        int cube;
        cin >> cube;
        const auto top = upper_bound(tops.begin(), tops.end(), cube);
        if (top == tops.end()) {
            tops.push_back(cube);
        } else {
            *top = cube;
        }
    }
    cout << tops.size() << '\n';
}
