// Starts with a round for each value. A value joins its predecessor's round if that one came
// earlier. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<bool> seen(n + 1);
    int rounds = n;
    for (const int value : x) {
        rounds -= seen[value - 1];
        seen[value] = true;
    }
    cout << rounds << '\n';
}
