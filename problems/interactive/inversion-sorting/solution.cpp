// Inversion Sorting: insertion sort, where reversing a prefix reveals its inversions. At most
// 4n - 3 operations.
#include <bits/stdc++.h>
using namespace std;

// Returns the new number of inversions, or ends the program if there are none.
int flip(int first, int last) {
    cout << first << ' ' << last << endl;
    int inversions;
    if (!(cin >> inversions) || inversions == 0) exit(0);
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
