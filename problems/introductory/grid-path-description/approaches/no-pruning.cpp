// Follows every walk until it is stuck or has reached the goal: billions of them.
#include <bits/stdc++.h>
using namespace std;

string description;
bool visited[7][7];

int count_paths(int row, int column, int steps) {
    if (row < 0 || row > 6 || column < 0 || column > 6 || visited[row][column]) return 0;
    if (row == 6 && column == 0) return steps == 48;
    visited[row][column] = true;
    const char wanted = description[steps];
    int paths = 0;
    if (wanted == '?' || wanted == 'U') paths += count_paths(row - 1, column, steps + 1);
    if (wanted == '?' || wanted == 'D') paths += count_paths(row + 1, column, steps + 1);
    if (wanted == '?' || wanted == 'L') paths += count_paths(row, column - 1, steps + 1);
    if (wanted == '?' || wanted == 'R') paths += count_paths(row, column + 1, steps + 1);
    visited[row][column] = false;
    return paths;
}

int main() {
    cin >> description;
    cout << count_paths(0, 0, 0) << '\n';
}
