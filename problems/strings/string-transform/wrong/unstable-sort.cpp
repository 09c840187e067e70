// Sorts the rows by last character with std::sort, which may reorder equal ones.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string last;
    cin >> last;
    const int rows = last.size();
    vector<int> next(rows);
    iota(next.begin(), next.end(), 0);
    sort(next.begin(), next.end(), [&](int a, int b) { return last[a] < last[b]; });
    string s;
    for (int row = next[0]; row != 0; row = next[row]) s += last[next[row]];
    cout << s << '\n';
}
