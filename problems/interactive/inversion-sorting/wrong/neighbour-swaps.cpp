// Insertion sort by exchanges of neighbours, which takes O(n^2) operations.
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
        for (int j = i; j > 1; --j) {
            if (flip(j - 1, j) > inversions) {
                flip(j - 1, j);
                break;
            }
            --inversions;
        }
    }
}
