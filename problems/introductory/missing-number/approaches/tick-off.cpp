// Marks each number in an array, and finds the one without a mark. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<bool> seen(n + 1);
    for (int card; cin >> card;) seen[card] = true;
    int missing = 1;
    while (seen[missing]) ++missing;
    cout << missing << '\n';
}
