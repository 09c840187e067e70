// Starts accumulate from 0, which makes it add in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> minutes(n);
    for (int& value : minutes) cin >> value;
    cout << max(accumulate(minutes.begin(), minutes.end(), 0),
                2 * *max_element(minutes.begin(), minutes.end()))
         << '\n';
}
