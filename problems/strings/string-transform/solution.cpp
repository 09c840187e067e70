// String Transform: the i-th row that ends in a letter rotates to the i-th that starts with it.
// O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string last;
    cin >> last;
    array<int, 128> count{}, first{};
    for (const char letter : last) ++count[letter];
    exclusive_scan(count.begin(), count.end(), first.begin(), 0);
    vector<int> rotated;  // the row that a row becomes when its last character moves to the front
    for (const char letter : last) rotated.push_back(first[letter]++);

    string s;
    for (int row = 0; last[row] != '#'; row = rotated[row]) s += last[row];
    reverse(s.begin(), s.end());
    cout << s << '\n';
}
