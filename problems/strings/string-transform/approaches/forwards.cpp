// Lists the rows by last character, and reads the first column from the row that ends in #. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string last;
    cin >> last;
    const int rows = last.size();
    array<vector<int>, 128> ending_in;
    for (int row = 0; row < rows; ++row) ending_in[last[row]].push_back(row);
    vector<int> next;
    for (const auto& group : ending_in) next.insert(next.end(), group.begin(), group.end());
    string s;
    for (int row = next[0]; row != 0; row = next[row]) s += last[next[row]];
    cout << s << '\n';
}
