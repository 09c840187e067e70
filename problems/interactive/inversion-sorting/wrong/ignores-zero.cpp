// Always finishes its plan, even when the judge has already reported 0.
#include <bits/stdc++.h>
using namespace std;

// Returns the new number of inversions.
int flip(int first, int last) {
    cout << first << ' ' << last << endl;
    int inversions;
    if (!(cin >> inversions)) exit(0);
    return inversions;
}

int main() {
    int n;
    cin >> n;
    int inversions = flip(1, 1);
    for (int i = 2; i <= n; ++i) {
        const int larger = (inversions + i * (i - 1) / 2 - flip(1, i)) / 2;
        flip(1, i);
        if (larger == 0) continue;
        flip(i - larger, i);
        inversions = flip(i - larger + 1, i);
    }
}
