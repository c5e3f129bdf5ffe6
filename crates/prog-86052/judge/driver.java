import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** Calls {@code solution} as the judge does. Usage: java JudgeDriver INPUT ANSWER */
class JudgeDriver {
    public static void main(String[] arguments) throws Exception {
        String input = new String(Files.readAllBytes(Paths.get(arguments[0])));
        String[] grid = input.replaceAll("[^SLR]+", " ").trim().split(" ");

        // Wrapped in an array, any kind of array or list prints as its items.
        String wrapped = Arrays.deepToString(new Object[] {new Solution().solution(grid)});
        String answer = wrapped.substring(1, wrapped.length() - 1);
        Files.write(Paths.get(arguments[1]), answer.getBytes());
    }
}
